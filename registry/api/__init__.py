"""The public API. Whatever a command does, it does, and returns typed values."""
