"""Other programs' bytes as text."""


def decoded(data: bytes) -> str:
    """By the byte order mark, else as UTF-8, else as Windows-1252. Any bytes give some text."""
    if data.isascii():  # Loading the library would slow every ingest's start.
        return data.decode()
    from bs4.dammit import UnicodeDammit

    encodings = ["utf-8", "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
