"""Bytes to text, for any file that a person saves."""

from __future__ import annotations

import codecs
import re

from ashdsl.builtins import MAX_FILE_BYTES
from ashdsl.diagnostics import Diagnostic, InputError, Source

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
SAVE_AS_UTF8 = "Save it again as UTF-8. In Notepad, that is under Save As, Encoding."


def decode(data: bytes, path: str, name: str = "") -> Source:
    if len(data) > MAX_FILE_BYTES:
        raise too_large(path)
    return from_text(data.decode(encoding_of(data, path)), path, name)


def from_text(text: str, path: str, name: str = "") -> Source:
    return Source(path, text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), name)


def encode_like(text: str, original: bytes, path: str) -> bytes:
    """`text` with the encoding, byte order mark and line ends that `original` was saved with."""
    encoding = encoding_of(original, path)
    saved = original.decode(encoding)
    line_end = re.search(r"\r\n|\r|\n", saved)
    mark = "\ufeff" if saved.startswith("\ufeff") else ""
    return (mark + text.replace("\n", line_end[0] if line_end else "\n")).encode(encoding)


def too_large(path: str) -> InputError:
    message = f"The file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB."
    return InputError(Diagnostic("FILE_TOO_LARGE", message, path, "Split it, and join the parts with `use`."))


def encoding_of(data: bytes, path: str) -> str:
    """A codec that reads all of `data`, and leaves its byte order mark in the text."""
    marked = next((encoding for mark, encoding in MARKS if data.startswith(mark)), None)
    if not marked and b"\0" in data:
        message = "This is not a text file, or it is UTF-16 without a byte order mark."
        raise InputError(Diagnostic("BAD_ENCODING", message, path, SAVE_AS_UTF8))
    encoding = marked or "utf-8"
    try:
        data.decode(encoding)
    except UnicodeDecodeError as error:
        if not marked and _is_gb18030(data):
            return "gb18030"
        line = from_text(data[: error.start].decode(encoding), path).text.count("\n") + 1
        cause = "is damaged" if marked else "is damaged, or is in an encoding such as Windows-1252 or GB18030"
        message = f"Line {line} is not {encoding.upper()} text: the file {cause}."
        raise InputError(Diagnostic("BAD_ENCODING", message, f"{path}:{line}", SAVE_AS_UTF8)) from None
    return encoding


def _is_gb18030(data: bytes) -> bool:
    """Most Western text, and damaged UTF-8, also decode as GB18030, but to rare characters."""
    try:
        text = data.decode("gb18030")
    except UnicodeDecodeError:
        return False
    ascii_count = len(text.encode("ascii", "ignore"))
    common_count = len(text.encode("gb2312", "ignore").decode("gb2312")) - ascii_count
    as_utf8 = data.decode("utf-8", "replace")
    damage = as_utf8.count("\ufffd")
    intact = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - damage
    return 2 * common_count >= len(text) - ascii_count and intact <= 2 * damage
