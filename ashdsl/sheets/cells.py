"""What one cell of a sheet of designs means."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import Final

from ashdsl.builtins import MAX_INT
from ashdsl.diagnostics import Diagnostic, InputError, Span, quoted
from ashdsl.sheets.grid import DATE, UNCOMPUTED
from ashdsl.syntax import tree
from ashdsl.syntax.reader import read_expression
from ashdsl.syntax.tokens import RESERVED
from ashdsl.wording.phrases import phrase

_TRUTHS: Final = {
    **dict.fromkeys(("true", "yes", "y", "1", "是", "真", "wahr", "vrai", "verdadero", "✓", "√"), True),
    **dict.fromkeys(("false", "no", "n", "0", "否", "假", "falsch", "faux", "falso"), False),
}
_DECIMAL: Final = re.compile(r"[0-9]{1,30}([.,][0-9]{0,30})?(e[+-]?[0-9]{1,2})?")
_GROUPED: Final = re.compile(r"([1-9][0-9]{0,2}([ ,.'’])[0-9]{3}(?:\2[0-9]{3}){0,8})((?!\2)[.,][0-9]{1,30})?")
_SIGNED: Final = re.compile(r"\((.+)\)|[-−–] ?(.+)|\+?(.+)")
_FORMULA: Final = re.compile(r"\w\.[^\W\d]|[^\W\d]\(")
SPREADSHEET_ERROR: Final = re.compile(r"#(N/A|[A-Z/0]+[!?])")


def folded(text: str) -> str:
    """The same for `Base Cost`, `base_cost` and `baseCost`."""
    return re.sub(r"[\s_\-]", "", unicodedata.normalize("NFKC", text).casefold())


def refusal(span: Span, message: str, fix: str) -> InputError:
    return InputError(Diagnostic("BAD_CELL", message, span, fix))


def check_filled(span: Span) -> None:
    """Refuses what a spreadsheet program puts where it has no value."""
    if span.text == UNCOMPUTED:
        fix = phrase("Open the file in a spreadsheet program, recalculate it, and save it again.")
        raise refusal(span, phrase("This formula was saved without its result."), fix)
    if span.text == DATE:
        fix = phrase("Format it as a number or as text, and type it again.")
        raise refusal(span, phrase("This cell holds a date or a time."), fix)
    if SPREADSHEET_ERROR.fullmatch(span.text):
        raise refusal(
            span, phrase("This cell's formula gave `{span}`.", span=span.text), phrase("Mend the formula.")
        )


def design_name(span: Span, taken: set[str]) -> tree.Name:
    """A name that the error suggests is not among `taken`, and joins them."""
    text = unicodedata.normalize("NFKC", span.text)
    if text.isidentifier() and text not in RESERVED:
        return tree.Name(span, text)
    if not text:
        fix = phrase("Give it one. To make the row a comment, start its name with `#`.")
        raise refusal(span, phrase("This row has no name."), fix)
    first, *rest = re.findall(r"\w+", text) or [""]
    joined = first[:1].lower() + first[1:] + "".join(word[:1].upper() + word[1:] for word in rest)
    usable = joined.isidentifier() and joined not in RESERVED
    numbered = (f"{joined}{number}" for number in itertools.count(2))
    joined = next(name for name in itertools.chain([joined], numbered) if name not in taken)
    taken.add(joined)
    fix = phrase(
        "Write {value} here, and what players see in a `title` column.",
        value=f"`{joined}`" if usable else phrase("another word"),
    )
    message = phrase("A name is one word that starts with a letter, and that the language does not reserve.")
    raise refusal(span, message, fix)


def stat_value(
    span: Span, stat: tree.Field, names: Mapping[str, str], headers: Mapping[str, str], separator: str
) -> tree.Expr:
    """`names` gives enum members and designs by their spellings, and `headers` the columns."""
    text = unicodedata.normalize("NFKC", span.text)
    word = text.casefold()
    default = stat.value.value if isinstance(stat.value, tree.Constant) else None
    is_test = isinstance(default, bool) or (stat.type is not None and stat.type.name.text == "bool")
    number = _number(span, word, separator)
    truth = _TRUTHS.get(word if number is None else str(number))
    if truth is not None and (is_test or word in ("true", "false")):
        return tree.Constant(span, truth)
    if number is not None:
        return tree.Constant(span, number)
    if name := names.get(text) or names.get(folded(text)):
        return tree.Name(span, name)
    if word == "none":
        return tree.Constant(span, None)
    # Only a formula that reads a tunable or calls a rule is one: `1-2` and `3/4` are ranges or dates.
    if _FORMULA.search(text) or (default is None and text.isidentifier()):
        return read_expression(span)
    wanted = (
        phrase("TRUE or FALSE")
        if is_test
        else phrase("a value of this stat")
        if default is None
        else phrase("a whole number")
    )
    fix = phrase("Write one value and nothing else. An empty cell keeps the kind's default.")
    if text.endswith("%"):
        fix = phrase(
            "Format the cell as a plain number, without `%`. For a chance, write per mille: 250 for 25%."
        )
    elif text.isidentifier() and (other := headers.get(folded(stat.name.text + text))):
        fix = phrase(
            "Did you mean the stat `{other}`? Give it a column of its own, and write a number here.",
            other=other,
        )
    raise refusal(span, phrase("{code} is not {wanted}.", code=quoted(span), wanted=wanted), fix)


def _number(span: Span, text: str, separator: str) -> int | None:
    signed = _SIGNED.fullmatch(text.removeprefix("'"))
    if signed is None:
        return None
    digits = signed[1] or signed[2] or signed[3]
    if grouped := _GROUPED.fullmatch(digits):
        whole, mark, fraction = grouped.groups()
        lone = mark in ",." and whole.count(mark) == 1 and not fraction
        if lone and (separator != "," if separator else digits.endswith(".000")):
            message = phrase(
                "`{span}` is one number in some countries, and a thousandth of it in others.", span=span.text
            )
            raise refusal(span, message, phrase("Write it with no separator and no decimals."))
        if not (lone and mark == "."):
            digits = whole.replace(mark, "") + (fraction or "")
    if not _DECIMAL.fullmatch(digits):
        return None
    value = Decimal(digits.replace(",", "."))
    if value > MAX_INT:
        raise refusal(span, phrase("Numbers go up to 10¹²."), phrase("Use a smaller unit."))
    if value != int(value):
        fix = phrase("Round it, or use a smaller unit: 250 per mille for 0.25.")
        raise refusal(span, phrase("`{span}` is not a whole number.", span=span.text), fix)
    return int(value) if signed[3] else -int(value)
