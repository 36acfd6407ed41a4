"""Times are stored as UTC text of one width, which sorts and reads the same on both engines."""

from datetime import UTC, datetime


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def now() -> str:
    return timestamp(datetime.now(UTC))
