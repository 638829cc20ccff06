"""Finds what the user named on the command line, or says what there is."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from ashdsl.analysis.result import listed
from ashdsl.diagnostics import Diagnostic, InputError, nearest

T = TypeVar("T")


def lookup(noun: str, name: str, known: Mapping[str, T]) -> T:
    name = unicodedata.normalize("NFKC", name).strip()
    if name in known:
        return known[name]
    guess = nearest(name, known)
    fix = f"Did you mean `{guess}`?" if guess else f"It has {listed(list(known)) or 'none at all'}."
    code = f"UNKNOWN_{noun.upper()}" if noun.isalpha() else "UNKNOWN_NAME"
    raise InputError(Diagnostic(code, f"The spec has no {noun} `{name}`.", fix=fix))
