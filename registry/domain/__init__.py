"""The rules that several packages share, each written once. None of them reads a database."""
