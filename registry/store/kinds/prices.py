"""Price lists."""

import sqlalchemy as sa

from registry.documents.kinds import PRICES
from registry.store.selects import At, Query, columns, current, named
from registry.store.stored_kind import StoredKind
from registry.store.tables import TEXT, alive, required, versions

PART_PRICES = versions(
    "part_price_versions",
    *required(TEXT, "price_list", "part", "currency"),
    *required(sa.Double, "per_chip_hour"),
)

STORED = StoredKind(
    PRICES,
    table="price_list_versions",
    view="price_lists",
    shown=named("name currency date source"),
    lookups={
        PART_PRICES: lambda it: [
            (it.name, part, it.currency, amount) for part, amount in it.per_chip_hour.items()
        ]
    },
)


@STORED.add_view
def prices(at: At) -> Query:
    price, heading = PART_PRICES, STORED.table
    shown = [
        heading.c.name,
        *columns(price, "part per_chip_hour currency"),
        *columns(heading, "date source"),
    ]
    is_its_list = (heading.c.name == price.c.price_list) & alive(heading, at)
    return current(price, at, shown).join_from(price, heading, is_its_list)
