"""The one way in which commands write catalog files: in turn, and all of them or none."""

from registry.writing.transaction import Transaction, at_rest, transaction

__all__ = ["Transaction", "at_rest", "transaction"]
