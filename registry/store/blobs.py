"""The source files: each stored once, compressed, under its SHA-256.

A table's files are stored in pieces, which their versions share. Such a file's blob lists the
hashes of its pieces, and each piece is a blob.
"""

import io
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import sha256

from registry.documents import limits

_MOST_BYTES = max(limits.FILE_BYTES, limits.TABLE_BYTES)
_LIST = b"P"  # No zlib stream begins so.
_HASH_BYTES = 32
_LEAST_PIECE_BYTES, _USUAL_PIECE_BYTES = 2048, 4096

Fetch = Callable[[Sequence[str]], Mapping[str, object]]
"""Gives the stored blobs that have these hashes."""


def hash_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def pack(data: bytes) -> bytes:
    return zlib.compress(data, 5)


def pack_in_pieces(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    """A file's blob, and those of its pieces by their hashes. A small file has no pieces."""
    pieces = [(hash_of(piece), pack(piece)) for piece in _cut(data)]
    if len(pieces) < 2:
        return pack(data), {}
    return _LIST + bytes.fromhex("".join(name for name, _ in pieces)), dict(pieces)


def _cut(data: bytes) -> Iterator[bytes]:
    """Split a file after lines chosen by their content, so an edit changes only nearby pieces."""
    lines, start = io.BytesIO(data), 0
    while start < len(data):
        lines.seek(start + _LEAST_PIECE_BYTES)
        lines.readline()
        for line in lines:
            if zlib.crc32(line) % _USUAL_PIECE_BYTES < len(line):
                break
        yield data[start : lines.tell()]
        start = lines.tell()


def pieces_of(blob: object) -> list[str]:
    """The hashes that a blob lists, in order; none if it holds a file whole."""
    if not isinstance(blob, bytes) or not blob.startswith(_LIST):
        return []
    return [blob[n : n + _HASH_BYTES].hex() for n in range(len(_LIST), len(blob), _HASH_BYTES)]


def unpack(blob: object, expected_hash: str, fetch: Fetch) -> bytes | None:
    """The file, or None if the stored bytes are not exactly its packed form."""
    names = pieces_of(blob)
    held = fetch(names) if names else {}
    data = bytearray()
    for packed in map(held.get, names) if names else [blob]:
        piece = _inflated(packed, _MOST_BYTES - len(data))
        if piece is None:
            return None
        data += piece
    return whole if hash_of(whole := bytes(data)) == expected_hash else None


def _inflated(packed: object, most_bytes: int) -> bytes | None:
    if not isinstance(packed, bytes):
        return None
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(packed, most_bytes + 1)
    except zlib.error:
        return None
    return data if stream.eof and not stream.unused_data and len(data) <= most_bytes else None
