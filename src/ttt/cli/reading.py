"""Text from standard input or a file."""

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from ttt import GameError
from ttt.game.notation import MAX_RECORD, MAX_TEXT


def text(options: argparse.Namespace) -> str:
    if options.file is None:
        return " ".join(options.position)
    from ttt.game.readers import forms

    with _open(options.file) as file:
        data = bytes(file.buffer.read(4 * MAX_RECORD + 4))
        found = data.decode(file.encoding, "replace")
    if encoding := forms.encoding(found):
        with suppress(LookupError, UnicodeError):  # the reader refuses what this would have mended
            found = data.decode(encoding, "replace")
    if not found.strip("\ufeff \t\r\n"):
        raise GameError("the file is empty")
    return found


def lines() -> Iterator[str]:
    """Standard input, line by line as it arrives."""
    with _open("-") as file:
        while line := file.readline(MAX_RECORD + 2):
            yield line.rstrip("\n")
            while line and not line.endswith("\n"):  # the rest of a line that is too long
                line = file.readline(MAX_TEXT)


def _open(path: str) -> io.TextIOWrapper:
    """In the encodings that Windows also saves."""
    if path == "-" and not sys.stdin:
        raise GameError("standard input is closed")
    stream = open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-")  # noqa: SIM115
    encoding = "utf-16" if stream.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8"
    return io.TextIOWrapper(stream, encoding, errors="replace")
