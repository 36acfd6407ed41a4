"""Price lists: `prices/NAME.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass

from registry.documents.keys.containers import MapOf
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import Choice, Number, Pattern, Text
from registry.documents.kind import Entity, OneFileKind, advise_on_name
from registry.documents.kinds.measurement_rows import DATE
from registry.documents.kinds.scope import fold
from registry.documents.recognition import by_kind

_KIND = "PriceList"


@dataclass(frozen=True, kw_only=True)
class PriceList(Entity):
    """What a chip of each part costs to run for an hour."""

    kind: str = key(Choice((_KIND,)), "Tells this file from other people's in the folder.")
    currency: str = key(Pattern("[A-Z]{3}", "three capitals, such as USD"), "Its ISO 4217 code.")
    date: str = key(DATE, "The day or month when the prices held.")
    source: str = key(Text(), "Where they come from, such as a contract.")
    per_chip_hour: Mapping[str, float] = key(MapOf(Number()), "Each part's price for one chip.")

    def price(self, part: str) -> float | None:
        prices = self.per_chip_hour.items()
        return next((price for name, price in prices if fold(name) == fold(part)), None)


def _check_parts(prices: Draft) -> None:
    spellings: dict[str | int, str] = {}
    for part in prices.values.get("per_chip_hour", ()):
        if (first := spellings.setdefault(fold(part), part)) != part:
            prices.error("per_chip_hour", f"{first!r} and {part!r} are one part; keep one price")


PRICES = OneFileKind(
    "prices",
    "prices",
    "prices/NAME.yaml",
    Record(PriceList, rules=_check_parts, takes_notes=True, advice=advise_on_name),
    recognize=by_kind(_KIND),
)
