"""The public API. The commands are built on it, and it returns typed values."""
