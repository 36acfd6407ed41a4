"""What survives kills, full disks, races and hostile input."""
