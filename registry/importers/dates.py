"""Dates as people write them. The file's own dates decide whether 4/5/2026 is in April."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from registry.documents.yaml.nodes import shown
from registry.importers.source import InputFile
from registry.phrases import Phrase

_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:\d\d){1,2}(?!\d)")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")
_SERIAL = re.compile(r"([45]\d{4})(?:[.,]\d+)?")
"""Days, as a spreadsheet counts them."""
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_MONTHS = 12
_YEARS = range(2000, 2100)


def is_day_first(dates: Iterable[tuple[int, str]], source: InputFile) -> bool:
    """The order that some of these, each given with its line, can only be read in."""
    proofs: dict[bool, tuple[int, str]] = {}
    unclear = None
    for line, text in dates:
        if found := _YEAR_LAST.search(text):
            first, second = int(found[1]), int(found[3])
            if max(first, second) > _MONTHS:
                proofs.setdefault(first > _MONTHS, (line, text))
            elif first != second:
                unclear = unclear or (line, text)
    hint = Phrase("write dates as 2026-04-17, or pass {measured_on}")
    if len(proofs) > 1:
        (first_line, other), (line, text) = proofs.values()
        cause = f"{shown(text)} has day and month in another order than {shown(other)}"
        source.refuse(line, f"{cause} on line {first_line}", hint)
    if unclear and not proofs:
        line, text = unclear
        readings = f"{iso_date(text, False)} or {iso_date(text, True)}"
        source.refuse(line, f"the date {shown(text)} is ambiguous: it may be {readings}", hint)
    return True in proofs


def day_of(stamp: object) -> str | None:
    """Of a program's time stamp, which has the year first or counts seconds."""
    return iso_date(str(stamp), False) if stamp and not _YEAR_LAST.search(str(stamp)) else None


@lru_cache(maxsize=4096)
def iso_date(text: str, day_first: bool) -> str | None:
    """As 2026-04-17, or as 2026-04 if it names no day. None if it names no year and month."""
    from dateutil.parser import parse

    if seconds := _UNIX_TIME.fullmatch(text):
        return str(datetime.fromtimestamp(int(seconds[1]), UTC).date())
    if serial := _SERIAL.fullmatch(text):
        return str(_SPREADSHEET_EPOCH + timedelta(int(serial[1])))
    day_first = day_first and bool(_YEAR_LAST.search(text))
    spelled = re.sub(r"(?<=^\d{8})[-_](?=\d{6}$)", "T", text[:100])  # As vLLM stamps a run.
    try:
        # What the text leaves out comes from the default, and so differs between these two.
        one, other = (
            parse(spelled, default=datetime(n, n, n), dayfirst=day_first, ignoretz=True)
            for n in (1, 3)
        )
    except (ValueError, OverflowError):
        return None
    if (one.year, one.month) != (other.year, other.month) or one.year not in _YEARS:
        return None
    return f"{one:%Y-%m-%d}" if one.day == other.day else f"{one:%Y-%m}"
