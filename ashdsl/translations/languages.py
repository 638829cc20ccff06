"""Languages' tags, and their rules for plurals. Babel is slow to load, so it is asked only at need."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from ashdsl.model.wording import PLURAL_SAMPLES, PluralRule

MOST_FORMS: Final = 6
_TAG: Final = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?")


class Plurals(NamedTuple):
    forms: int
    rule: PluralRule


def language_tag(written: str) -> str | None:
    """`pt_br` is `pt-BR`. None if it names no language."""
    found = _TAG.fullmatch(written.lower().replace("_", "-"))
    # Three letters are as likely a word, as in `game.old.po`.
    if not found or (len(found[1]) == 3 and not is_known(found[1])):
        return None
    return "-".join(filter(None, (found[1], (found[2] or "").title(), (found[3] or "").upper())))


def is_known(tag: str) -> bool:
    from babel import localedata

    return localedata.exists(tag.partition("-")[0])


def lineage(tag: str) -> Iterator[str]:
    """The tag, and then those that it falls back on: `pt-BR`, `pt`."""
    while tag:
        yield tag
        tag = tag.rpartition("-")[0]


def usual_plural_forms(tag: str) -> str:
    """As the header of a PO file has them."""
    from babel.messages.plurals import PLURALS, get_plural

    known = (each.replace("-", "_") for each in lineage(tag))
    return get_plural(next((each for each in known if each in PLURALS), "en")).plural_forms


@functools.cache
def read_plural_forms(header: str) -> Plurals | None:
    import gettext

    found = re.fullmatch(r"\s*nplurals\s*=\s*([0-9])\s*;\s*plural\s*=([^;]+);?\s*", header)
    if not found or not 1 <= (count := int(found[1])) <= MOST_FORMS:
        return None
    try:
        rule = tuple(map(gettext.c2py(found[2]), PLURAL_SAMPLES))
    except (ValueError, SyntaxError, ArithmeticError):
        return None
    return Plurals(count, rule) if set(rule) <= set(range(count)) else None


def usual_plurals(tag: str) -> Plurals:
    plurals = read_plural_forms(usual_plural_forms(tag))
    assert plurals
    return plurals
