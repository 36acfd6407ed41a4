"""The source files: each stored once, compressed, under its SHA-256."""

import zlib
from hashlib import sha256

from registry.documents import limits


def hash_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def pack(data: bytes) -> bytes:
    return zlib.compress(data, 5)


def unpack(compressed: object, expected_hash: str) -> bytes | None:
    """The file, or None if the stored bytes are not exactly its packed form."""
    if not isinstance(compressed, bytes):
        return None
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(compressed, max(limits.FILE_BYTES, limits.TABLE_BYTES) + 1)
    except zlib.error:
        return None
    is_whole = stream.eof and not stream.unused_data
    return data if is_whole and hash_of(data) == expected_hash else None
