"""Log, diff, blame, tags, pins, git import and verification."""
