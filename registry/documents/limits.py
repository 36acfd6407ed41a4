"""The limits that every document is held to."""

FILE_BYTES = 32 * 2**20
NESTING = 64
ALIASED_NODES = 1_000_000
ALIASED_CHARACTERS = 2 * FILE_BYTES
NAME_CHARACTERS = 200
INTEGERS = range(-(2**63), 2**63)
