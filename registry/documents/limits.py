"""The limits that every document is held to."""

FILE_BYTES = 32 * 2**20
NESTING = 64
ALIASED_NODES = 1_000_000
ALIASED_CHARACTERS = 2 * FILE_BYTES
NAME_CHARACTERS = 200
INTEGERS = range(-(2**63), 2**63)

TABLE_BYTES = 64 * 2**20
"""For a table's rows.csv, and for each of its raw files."""
TABLE_ROWS = 1_000_000
TABLE_PROBLEMS = 100
ROW_CHARACTERS = 4096
