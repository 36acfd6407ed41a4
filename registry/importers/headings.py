"""What a column's heading says of its unit and its statistic."""

import re
from decimal import Decimal

_TIME_PREFIXES = {"n": 1, "nano": 1, "u": 10**3, "micro": 10**3, "m": 10**6, "milli": 10**6}
NANOSECONDS = {
    prefix + second: size
    for prefix, size in (_TIME_PREFIXES | {"": 10**9}).items()
    for second in ("s", "sec", "secs", "second", "seconds")
}
BYTES = {"byte": 1, "bytes": 1} | {
    prefix + byte: 1024**power
    for power, name in enumerate(("kibi", "mebi", "gibi", "tebi"), 1)
    for prefix in (name, f"{name[0]}i")
    for byte in ("b", "byte", "bytes")
}

_WORD_BREAK = re.compile(
    r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|(?i:(?=ttft|tpot))"
    r"|(?i:(?<=ttft|tpot)(?!s\b))"
)
_SPLIT_UNIT = re.compile(r"\b([nu]|nano|micro|milli|[kmgt]i?) (s|secs?|seconds?|b|bytes?)\b")
_THOUSANDS = r"(?:[km]|kilo|mega)(?:tok(?:en)?s?)?|thousands?|millions?|x ?1000|1?000s"
_NOT_PER_SECOND = (
    r"per (?!(?:s|secs?|seconds?)\b)\w+|per (?:s|sec|second) (?:gpu|chip|device|user)|[rt]pm"
)
# By our column or its unit: what in a heading names a unit that is not converted to ours.
_OTHER_UNITS = {
    **dict.fromkeys(
        ("ms", "us"),
        r"per (?:s|sec|second|ms|us)|minutes?|mins|min$|hours?|hrs?|cycles|ps|picoseconds?",
    ),
    "bytes": r"(?:[kmgt]|kilo|mega|giga|tera)(?:b|bytes?)?|(?:[kmgt]i?|kilo|mega|giga)?bits?"
    rf"|[kmgt]bs|elements?|elems?|numel|count|{_THOUSANDS}",
    "tokens": rf"{_THOUSANDS}|chars|characters|words|bytes",
    "concurrency": r"per \w+",
    **dict.fromkeys(("output_tokens_per_s", "request_rate"), f"{_NOT_PER_SECOND}|{_THOUSANDS}"),
}

_RANK = r"(\d\d?(?:\.\d+)?)"
_PERCENTILE = r"(?:percentile|pctl|pctile|pct t?ile|perc|quantile)"
_STATISTIC = re.compile(
    r"(?<![^ ])(?:(mean|avg|average|median)"
    r"|(?:q|quantile) ?(0\.\d+)|(0\.\d+) quantile"
    r"|p(?!100)(\d{3,})"
    rf"|(?:p|q(?= ?\d\d)|pct|{_PERCENTILE}) ?{_RANK}(?:th)?(?: {_PERCENTILE})?"
    rf"|{_RANK} ?(?:st|nd|rd|th)? ?{_PERCENTILE}"
    # Neither `90% load` nor `10th token` is a percentile.
    rf"|{_RANK} ?(?:th pct|th|pct|percent|p)"
    rf"(?=$| (?:ttft|tpot|itl|latency|time|in|{'|'.join(NANOSECONDS)})\b)"
    r")(?![^ ])"
)
_OTHER_STATISTIC = re.compile(
    r"\b(?:(?:max|min)(?:imum)?|[pq]100|peak|worst|best|slowest|fastest|tail"
    r"|\d[\d.]+th(?! token)"
    rf"|std|std?dev|stderr|sd|deviation|variance|iqr|q[13]|quartile|pct|percent|{_PERCENTILE})\b"
)


def words(title: str) -> str:
    """`ttftP99.9 (mSec)` is `ttft p99.9 msec`."""
    text = _WORD_BREAK.sub(" ", re.sub("[µμ]", "u", title)).lower()
    text = re.sub(r"(?<!\d)(\d\d)[_,](?=\d\d?(?!\d))", r"\1.", text)
    text = text.replace("/", " per ").replace("%", " pct ")
    return _SPLIT_UNIT.sub(r"\1\2", " ".join(re.findall(r"(?:[^\W_]|(?<=\d)\.(?=\d))+", text)))


def other_unit(title: str, ours: str) -> str | None:
    """The words that name a unit which cannot be converted to that of our column."""
    pattern = _OTHER_UNITS.get(ours) or _OTHER_UNITS.get(ours.rpartition("_")[2])
    found = re.search(rf"\b(?:{pattern})\b", words(title)) if pattern else None
    return found[0].replace(" ", "_") if found else None


def statistics(title: str) -> list[str] | None:
    """Those that it names, as a row spells them. None if it names one that no row can hold."""
    text = words(title)
    if _OTHER_STATISTIC.search(_STATISTIC.sub("", text)):
        return None
    return [_spelled(*found.groups()) for found in _STATISTIC.finditer(text)]


def without_statistics(title: str) -> str:
    """The words of a title, less those that name a statistic."""
    return _STATISTIC.sub("", words(title))


def _spelled(name: str, share: str, share_first: str, digits: str, *ranks: str) -> str:
    if name:
        return "median" if name == "median" else "mean"
    if fraction := share or share_first or (digits and f"0.{digits}"):
        rank = Decimal(fraction) * 100
    else:
        rank = Decimal(next(filter(None, ranks)))
    return f"p{rank.normalize():f}"
