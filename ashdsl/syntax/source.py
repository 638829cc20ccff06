"""Bytes to text, for any file that a person saves."""

from __future__ import annotations

import contextlib
import itertools
import re

from ashdsl.builtins import MAX_FILE_BYTES
from ashdsl.diagnostics import Diagnostic, InputError, Source
from ashdsl.wording.phrases import phrase

# Among more candidates, a detector takes a spec with a few Chinese words for Western text.
ENCODINGS = ("ascii", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030")
SAVE_AS_UTF8 = phrase("Save it again as UTF-8. In Notepad, that is under Save As, Encoding.")


def decode(data: bytes, path: str, name: str = "") -> Source:
    if len(data) > MAX_FILE_BYTES:
        raise too_large(path)
    return from_text(data.decode(encoding_of(data, path)), path, name)


def from_text(text: str, path: str, name: str = "") -> Source:
    return Source(path, text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), name)


def encode_like(text: str, original: bytes, path: str, *, row_by_row: bool = False) -> bytes:
    """`text` with the encoding, byte order mark and line ends that `original` was saved with.

    With `row_by_row` it has as many lines as that, and each keeps its own end.
    """
    encoding = encoding_of(original, path)
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if original.startswith(b"\xff") else "-be"
    saved = original.decode(encoding)
    ends = re.findall(r"\r\n|\r|\n", saved)
    coming = iter(ends) if row_by_row else itertools.repeat(ends[0] if ends else "\n")
    mark = "\ufeff" if saved.startswith("\ufeff") else ""
    return (mark + re.sub("\n", lambda _: next(coming), text)).encode(encoding)


def too_large(path: str) -> InputError:
    message = phrase("The file is larger than the limit of {most} MiB.", most=MAX_FILE_BYTES // 2**20)
    return InputError(
        Diagnostic("FILE_TOO_LARGE", message, path, phrase("Split it, and join the parts with `use`."))
    )


def encoding_of(data: bytes, path: str) -> str:
    """A codec that reads all of `data`. chardet is slow to load, so it is asked only of what is not UTF-8."""
    text = data.decode(errors="surrogateescape")
    if not (flaw := re.search("[\0\udc80-\udcff]", text)):
        return "utf-8"
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=ENCODINGS, no_match_encoding="ascii", compat_names=False
    )["encoding"]
    # chardet finds no match in Chinese that repeats a few words. GB2312 is the common part of GB18030.
    strict, encoding = ("gb2312", "gb18030") if found in (None, "ascii") else (found, found)
    with contextlib.suppress(UnicodeDecodeError):
        if not text.startswith("\ufeff") and "\0" not in data.decode(strict):
            return encoding
    line = from_text(text[: flaw.start()], path).text.count("\n") + 1
    message = phrase(
        "Line {line} is not UTF-8 text: the file is damaged, or in an encoding such as Windows-1252.",
        line=line,
    )
    if flaw[0] == "\0":
        message = phrase("Line {line} has a NUL character: the file is damaged, or is not text.", line=line)
    raise InputError(Diagnostic("BAD_ENCODING", message, f"{path}:{line}", SAVE_AS_UTF8))
