"""The limits that every document is held to."""

FILE_BYTES = 32 * 2**20
TOKENS = 9_000_000
"""In a YAML file: each key, each scalar, and the start and the end of each list and map."""
MAP_KEYS = 1_000_000
SCOPE_VALUES = 1_000_000
"""In all the scopes of one file."""
UNCHECKED_VALUES = 1_000_000
"""In a config.json, a graph, or a note or other part that is kept as it is."""
NESTING = 64
ALIASED_NODES = 1_000_000
ALIASED_CHARACTERS = 2 * FILE_BYTES
NAME_CHARACTERS = 200
INTEGERS = range(-(2**63), 2**63)

FILE_PROBLEMS = 1_000
"""Errors in one file, and as many warnings."""
RUN_PROBLEMS = 5_000
"""Errors in all the files of one command, and as many warnings."""

TABLE_BYTES = 64 * 2**20
"""For a table's rows.csv, and for each of its raw files."""
TABLE_ROWS = 1_000_000
ROW_CHARACTERS = 4096

# In a question. Each is far above anything real, and low enough that no product of them overflows.
CHIPS = 10**5
BATCH = 10**6
CONTEXT_TOKENS = 10**8
