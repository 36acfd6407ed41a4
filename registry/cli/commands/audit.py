"""The audit command."""


def audit() -> None:
    """Report what in a valid catalog should not be trusted yet."""
