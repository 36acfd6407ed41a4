kind: PriceList
currency: USD
date: 2026-01-02
source: A contract
per_chip_hour: {sample: 2.5, other: 1}
