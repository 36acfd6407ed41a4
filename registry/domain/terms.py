"""The coefficients that the calculations read: the one table of their names, units and bounds.

Any other name is someone else's, and is stored and resolved like these.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache

from registry.domain.parts import part_key
from registry.domain.serving_terms import SERVING, SERVING_TERMS
from registry.domain.term import GEMM_FORMATS as GEMM_FORMATS
from registry.domain.term import Term as Term

_STEPS = ("decode", "layer", "compare", *SERVING)
_ALL_REDUCE = "all_reduce_fp16_{ranks}rank_{part}"

HBM_DERATE = Term(
    "hbm_derate",
    "hbm_derate",
    "dimensionless",
    ("ridge", "fit", *_STEPS),
    "multiplies the memory bandwidth",
    most=1,
)
DEVICE_MEMORY = Term(
    "capacity_bytes",
    "device_memory_bytes",
    "bytes_per_rank",
    ("ridge", "fit", "decode", "compare", *SERVING),
    "replaces the capacity with what the device reports",
)
GEMM_EPS_MAX = Term(
    "gemm_eps_max",
    "gemm_eps_max_{dtype}",
    "dimensionless",
    ("ridge", *_STEPS),
    "multiplies the peak, for the matrices and the ridge",
    most=1,
)
GEMM_M_HALF = Term(
    "gemm_m_half",
    "gemm_m_half_{dtype}",
    "tokens",
    _STEPS,
    "multiplies the peak by batch / (batch + this), for the matrices",
    additive=True,
)
COLLECTIVE_FLOOR = Term(
    "floor_us",
    f"collective_floor_{_ALL_REDUCE}",
    "us_per_transfer",
    _STEPS,
    "is the time of an all-reduce of no bytes",
    additive=True,
)
COLLECTIVE_TRANSITION_RATE = Term(
    "transition_rate",
    f"collective_transition_rate_{_ALL_REDUCE}",
    "bytes_per_us",
    _STEPS,
    "is the rate at which a small all-reduce adds to its floor",
)
COLLECTIVE_PEAK_RATE = Term(
    "peak_rate",
    f"collective_peak_rate_{_ALL_REDUCE}",
    "bytes_per_us",
    _STEPS,
    "is the rate of a large all-reduce",
)
FABRIC_EFFICIENCY = Term(
    "fabric_efficiency",
    "fabric_bandwidth_efficiency",
    "dimensionless",
    _STEPS,
    "multiplies the fabric's bandwidth",
    most=1,
)

ALL_REDUCE_TERMS = (COLLECTIVE_FLOOR, COLLECTIVE_TRANSITION_RATE, COLLECTIVE_PEAK_RATE)
TERMS = (
    HBM_DERATE,
    DEVICE_MEMORY,
    GEMM_EPS_MAX,
    GEMM_M_HALF,
    *ALL_REDUCE_TERMS,
    FABRIC_EFFICIENCY,
    *SERVING_TERMS,
)


def gemm_terms(dtype: str) -> tuple[Term, Term]:
    return GEMM_EPS_MAX.of(dtype=dtype), GEMM_M_HALF.of(dtype=dtype)


def all_reduce_terms(part: str, ranks: int) -> tuple[Term, ...]:
    return tuple(term.of(ranks=ranks, part=part_in_name(part)) for term in ALL_REDUCE_TERMS)


def part_in_name(part: str) -> str:
    """A part as a coefficient's name spells it."""
    return part_key(part).replace("-", "_")


def _first_word(name: str) -> str:
    return name.partition("_")[0]


# An audit asks about every name in the catalog, and most are someone else's.
_BY_FIRST_WORD = {
    word: [term for term in TERMS if _first_word(term.name) == word]
    for word in {_first_word(term.name) for term in TERMS}
}


@lru_cache(maxsize=4096)
def term_of(name: str) -> Term | None:
    """The row of the table that a coefficient of this name belongs to."""
    candidates = _BY_FIRST_WORD.get(_first_word(name), ())
    return next((term for term in candidates if term.blanks_in(name) is not None), None)


def blanks_of(name: str) -> dict[str, str]:
    """Such as the `ranks` and the `part` in the name of an all-reduce's coefficient."""
    term = term_of(name)
    return (term and term.blanks_in(name)) or {}


# BLIS's own terms for the other two dimensions of a GEMM, and for formats that we do not size.
_SOMEONE_ELSES = re.compile(r"gemm_[nk]_half.*|.*_(int\d+|fp6|[ft][fp]32|mxfp\d|w\d+a\d+)(_.*)?")
_SIXTEEN_BITS = re.compile(r"(?<![a-z])(bf16|fp16|b?float16|(?<=reduce_)half)")
_RANKS_AND_PART = re.compile(r"_0*([1-9]\d{0,8})_?ranks?_(.+)")
_NO_PART = re.compile(r".*\d_?ranks?")
_LONG_NAME, _MOST_SLIPS = 16, 2


@lru_cache(maxsize=4096)
def near_miss(name: str) -> str | None:
    """The name that we would have read, if this one is a slip of it that nothing reads."""
    if term_of(name):
        part = blanks_of(name).get("part", "")
        return name.removesuffix(part) + part_in_name(part) if "-" in part else None
    spelled = part_in_name(name)
    if _SOMEONE_ELSES.fullmatch(spelled):
        return None
    if f"{spelled}_bf16" in _plain_names():
        return f"{spelled}_bf16"
    if _NO_PART.fullmatch(spelled):
        whole = f"{spelled}_part"
        meant = whole if term_of(whole) else near_miss(whole)
        return meant and meant.replace("rank_part", "rank_PART")
    letters = _letters(spelled)
    slips = [
        (count, candidate)
        for candidate, its_letters in _candidates(spelled)
        if (count := _slips(letters, its_letters)) is not None
        and not spelled.startswith(f"{candidate}_")  # One more word makes another term.
    ]
    return min(slips)[1] if slips else None


def _candidates(name: str) -> Iterator[tuple[str, str]]:
    """The terms' names and their letters, with the blanks filled as this name would fill them."""
    yield from _plain_names().items()
    if group := _RANKS_AND_PART.search(name):
        filled = (term.name.format(ranks=group[1], part=group[2]) for term in ALL_REDUCE_TERMS)
        yield from ((candidate, _letters(candidate)) for candidate in filled)


@cache
def _plain_names() -> dict[str, str]:
    """The terms' names that hold no part's name, each with its letters."""
    rows = (term for term in TERMS if term not in ALL_REDUCE_TERMS)
    names = (term.name.format(dtype=dtype, number=2) for term in rows for dtype in GEMM_FORMATS)
    return {name: _letters(name) for name in names}


def _slips(theirs: str, ours: str) -> int | None:
    """How many letters tell the two apart; None if that is more than a slip of the hand."""
    if abs(len(ours) - len(theirs)) > _MOST_SLIPS:
        return None
    if len(_alphabet(ours) ^ _alphabet(theirs)) > 2 * _MOST_SLIPS:
        return None
    edits = SequenceMatcher(None, ours, theirs).get_opcodes()
    count = sum(max(end - at, to - start) for tag, at, end, start, to in edits if tag != "equal")
    is_lenient = len(ours) >= _LONG_NAME or sorted(ours) == sorted(theirs)
    return count if count <= (_MOST_SLIPS if is_lenient else 1) else None


@lru_cache(maxsize=256)
def _alphabet(letters: str) -> frozenset[str]:
    return frozenset(letters)


def _letters(name: str) -> str:
    """A name without punctuation, and with one spelling for each format and word."""
    name = name.replace("derating", "derate")
    return re.sub(r"[\W_]", "", _SIXTEEN_BITS.sub("bf16", name).replace("_fp4", "_nvfp4"))
