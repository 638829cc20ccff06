"""Finds what the user named on the command line, or says what there is."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from ashdsl.analysis.result import listed
from ashdsl.diagnostics import Diagnostic, InputError, nearest
from ashdsl.wording.phrases import phrase

T = TypeVar("T")


def lookup(noun: str, name: str, known: Mapping[str, T]) -> T:
    name = unicodedata.normalize("NFKC", name).strip()
    if name in known:
        return known[name]
    guess = nearest(name, known)
    fix = (
        phrase("Did you mean `{guess}`?", guess=guess)
        if guess
        else phrase("It has {names}.", names=listed(list(known)) or phrase("none at all"))
    )
    code = f"UNKNOWN_{noun.upper()}" if noun.isalpha() else "UNKNOWN_NAME"
    raise InputError(
        Diagnostic(code, phrase("The spec has no {noun} `{name}`.", noun=phrase(noun), name=name), fix=fix)
    )
