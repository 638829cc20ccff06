"""Types as the checker needs them, and as a designer would say them."""

from typing import Final

from ashdsl.diagnostics import Span
from ashdsl.model.code import BOOL, ENDING, INT, TEXT, Expr, Literal, Type, Value

ERROR: Final = Type("void", "<error>")
"""The type of what is already reported. It fits everywhere, so that one mistake gives one error."""
PENDING: Final = Type("void", "<pending>")
"""The type of a field whose initialiser is not checked yet."""
PLAIN_TYPES: Final = {"int": INT, "bool": BOOL, "text": TEXT}

_PHRASES: Final = {INT: "a number", BOOL: "true or false", TEXT: "a text", ENDING: "an ending"}


def invalid(span: Span) -> Expr:
    return Expr(span, ERROR)


def number(span: Span, value: int) -> Expr:
    return Literal(span, INT, value)


def described(type_: Type) -> str:
    if type_ in _PHRASES:
        return _PHRASES[type_]
    if type_.tag == "void":
        return "no value"
    return {"enum": "a member of `{}`", "piece": "a piece of the kind `{}`", "zone": "a zone of `{}`"}[
        type_.tag
    ].format(type_.name)


def written(type_: Type) -> str:
    if type_.tag == "zone":
        return f"zone of {type_.name}"
    return type_.name.strip("<>") or type_.tag


def blank(type_: Type) -> Value:
    """Some value of the type, enums aside."""
    return 0 if type_ == INT else False if type_ == BOOL else None
