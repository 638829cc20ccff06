"""What to write in place of a fraction, which depends on what it is for."""

from __future__ import annotations

import re

from ashdsl.diagnostics import Span
from ashdsl.wording.phrases import phrase

_NEAR = 40


def fraction_fix(place: Span, whole: str, decimals: str, *, is_percent: bool) -> str:
    """For the number at `place`, which takes in any `%`."""
    text = place.source.text
    before = text[max(0, place.start - _NEAR) : place.start].rstrip(" \t")
    after = text[place.end : place.end + _NEAR].lstrip(" \t")
    decimals = decimals[:6].rstrip("0")
    scaled, unit = int(whole + decimals), 10 ** (len(decimals) + 2 * is_percent)
    share = scaled * 1000 // unit
    if re.search(r"\bchance *[(（]$", before):
        # A chance above 1 was meant in percent.
        share = share if scaled <= unit else share // 100
        return phrase(
            "`chance` counts per mille, from 0 to 1000: write `chance({min})`.", min=min(share, 1000)
        )
    if before.endswith("/"):
        return phrase("Multiply first, and then divide: `x * {unit} / {scaled}`.", unit=unit, scaled=scaled)
    if before.endswith(("*", "*=")) or after.startswith("*"):
        return phrase("Multiply first, and then divide: `x * {scaled} / {unit}`.", scaled=scaled, unit=unit)
    if is_percent or (share and scaled < unit):
        if before.endswith(("<", ">", "<=", ">=", "==")):
            return phrase(
                "Write it per mille, as {share}, and compare it with a share such as `permille(TEST)`.",
                share=share,
            )
        return phrase(
            "Write it per mille, as {share}. That share of x is then `x * {share} / 1000`.", share=share
        )
    return phrase(
        "Round it, or count in a unit {unit} times smaller: write {scaled}, and multiply the "
        "other amounts of this sort by {unit} too.",
        unit=unit,
        scaled=scaled,
    )
