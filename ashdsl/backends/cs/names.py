"""A spec's names as C# identifiers."""

from __future__ import annotations

import re
import zlib
from typing import Final
from unicodedata import ucd_3_2_0

from ashdsl.backends.walker import Identifiers

KEYWORDS: Final = frozenset(
    """abstract as async await base bool break byte case catch char checked class const continue decimal
    default delegate do double dynamic else enum event explicit extern false field file finally fixed float
    for foreach from global goto if implicit in int interface internal is lock long nameof namespace new null
    object operator out override params partial private protected public readonly record ref required return
    sbyte scoped sealed short sizeof stackalloc static string struct switch this throw true try typeof uint
    ulong unchecked unsafe ushort using var virtual void volatile when while with yield _
    Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString""".split()  # noqa: SIM905
)
LONGEST: Final = 100
"""Mono takes 512 characters, and .NET 1,023 bytes."""


def _is_letter(char: str) -> bool:
    """To every C# compiler: Mono's knows an old Unicode, and none takes a letter beyond 16 bits."""
    return char <= "\uffff" and ucd_3_2_0.category(char) in ("Lu", "Ll", "Lo")


def spelt(name: str) -> str:
    plain = re.sub(r"[^0-9A-Za-z_]", lambda m: m[0] if _is_letter(m[0]) else f"u{ord(m[0]):x}", name)
    return plain if len(plain) <= LONGEST else f"{plain[:LONGEST]}_{zlib.crc32(plain.encode()):x}"


class CsIdentifiers(Identifiers):
    def __call__(self, wanted: str, key: object = None) -> str:
        key = wanted if key is None else key
        return self._given.get(key) or super().__call__(spelt(wanted.replace("$", "")), key)


def pascal_case(name: str) -> str:
    # `1_2` and `12` stay apart.
    words = re.findall(r"[^\W_]+", name)
    joined = "_".join(word[0].upper() + word[1:] for word in words)
    return re.sub(r"(?<![0-9])_|_(?![0-9])", "", joined)


def namespace_of(spec_name: str) -> str:
    name = spelt(pascal_case(spec_name)) or "Spec"
    return f"Ashdsl.{'_' if name[0].isdigit() else ''}{name}"
