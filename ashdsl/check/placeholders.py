"""What stands in for a type or an expression that is wrong or missing. No checked spec has these types."""

from typing import Final

from ashdsl.diagnostics import Span
from ashdsl.model.code import Expr, Invalid, Literal
from ashdsl.model.types import INT, VoidType


class ErrorType(VoidType):
    """Of what is already reported. It fits everywhere, so that one mistake gives one error."""

    written = "error"


class PendingType(VoidType):
    """Of a field whose first value is not checked yet."""


ERROR: Final = ErrorType()
PENDING: Final = PendingType()


def invalid(span: Span) -> Expr:
    return Invalid(span, ERROR)


def number(span: Span, value: int) -> Expr:
    return Literal(span, INT, value)
