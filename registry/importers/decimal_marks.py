"""Numbers as spreadsheets write them. The file's own numbers decide whether 1,234 is 1234."""

import re
from collections.abc import Iterable

from registry.documents.yaml.nodes import shown
from registry.importers.source import InputFile

_GROUPED = r"[1-9]\d{{0,2}}(?:[{0}' \xa0\u202f]\d{{3}})+"
# By decimal mark: the numbers that can be written with it.
_FORMS = {
    mark: re.compile(rf"(?:\d*|{_GROUPED.format(other)})(?:[{mark}]\d+)?(?:[eE][-+]?\d+)?")
    for mark, other in (".,", ",.")
}
_UNDER_TEN = re.compile(r"[1-9]\.\d{3}")
_POWERS_OF_TWO = {f"{2**power / 1000:.3f}" for power in range(14, 20)}
_HINT = "save numbers with no separator of thousands, and with other than 3 decimals"


def proven_mark(numbers: Iterable[tuple[int, str]], source: InputFile) -> str | None:
    """The mark that some of these, each given with its line, can only be read with."""
    proofs: dict[str, tuple[int, str]] = {}
    for line, text in numbers:
        if not text.isdigit() and len(marks := _marks_that_fit(text)) == 1:
            proofs.setdefault(marks[0], (line, text))
    if len(proofs) > 1:
        (first_line, first), (line, text) = proofs.values()
        cause = f"{shown(text)} has another decimal mark than {shown(first)} on line {first_line}"
        source.refuse(line, cause, "write every number with a decimal point")
    return next(iter(proofs), None)


def plain_number(text: str, mark: str | None, is_result: bool, line: int, source: InputFile) -> str:
    """With a decimal point and no separators. What is no number is left for the checks."""
    marks = _marks_that_fit(text)
    if len(marks) == 1 or (marks and not {*text} & {*".,"}):
        return _with_point(text, marks[0])
    # Among results such as 7.5, a 4,500 may as well be a slip as a thousand times more.
    if marks and (mark is None or (is_result and mark not in text)):
        readings = " or ".join(_with_point(text, each) for each in marks)
        source.refuse(line, f"{shown(text)} is ambiguous: it may be {readings}", _HINT)
    return _with_point(text, mark) if marks and mark else text


def check_size(text: str, read_as: str, is_usual_csv: bool, line: int, source: InputFile) -> None:
    """Whatever the file's mark, 1.024 tokens are more likely 1024. A mean of 215.196 is not."""
    if is_usual_csv and read_as.endswith(".000"):  # As %.3f prints a whole number.
        return
    if _UNDER_TEN.fullmatch(read_as) or (read_as in _POWERS_OF_TWO and not is_usual_csv):
        readings = f"{read_as} or {read_as.replace('.', '')}"
        source.refuse(line, f"{shown(text)} is ambiguous: it may be {readings}", _HINT)


def _marks_that_fit(text: str) -> list[str]:
    return [mark for mark, form in _FORMS.items() if form.fullmatch(text)]


def _with_point(text: str, mark: str) -> str:
    return re.sub(rf"[^\d{mark}eE+-]", "", text).replace(mark, ".")
