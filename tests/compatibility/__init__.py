"""Each folder of `releases/` is what a real release wrote and answered; `record.py` makes one."""
