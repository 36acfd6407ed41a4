"""Storage classes."""

from registry.documents.kinds import STORAGE
from registry.store.stored_kind import StoredKind

STORED = StoredKind(
    STORAGE, table="storage_class_versions", view="storage_classes", history="storage_class_history"
)
