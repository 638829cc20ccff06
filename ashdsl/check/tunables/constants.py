"""The values of tunables, kept up to date as some of them are set."""

from __future__ import annotations

import copy
from collections import ChainMap
from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from functools import lru_cache
from typing import assert_never

from ashdsl.builtins import FAULTS, MAX_CONSTANT_QUERY_STEPS, MAX_INT, MAX_STEPS, Limit
from ashdsl.check.placeholders import ERROR
from ashdsl.check.tunables.evaluator import Fault, Library, Unknown
from ashdsl.diagnostics import Diagnostic, InputError, nearest
from ashdsl.model.code import Expr, Value
from ashdsl.model.spec import Spec, Tunable
from ashdsl.model.types import (
    ArrayType,
    BoolType,
    EnumType,
    IntType,
    PieceType,
    TextType,
    Type,
    VoidType,
    ZoneType,
)
from ashdsl.wording.phrases import phrase

_FAULT_FIXES = {
    "divisionByZero": phrase("Keep the divisor from 0, as in `a / max(1, b)`."),
    "overflow": phrase("Use smaller numbers, or divide before multiplying."),
    "badIndex": phrase("Use an index from 0 to one less than the size."),
    "nonePiece": phrase("Test the piece with `!= none` first."),
}


class Values:
    def __init__(self, library: Library, tunables: Iterable[Tunable], derivation: Sequence[str]) -> None:
        """A tunable with a formula that is not in `derivation` has no value."""
        self.library = library
        self._values: MutableMapping[str, Value | Fault | Unknown] = {}
        self._formulas: dict[str, Expr] = {}
        for tunable in tunables:
            self._values[tunable.name] = Unknown() if tunable.formula else tunable.value
            if tunable.formula:
                self._formulas[tunable.name] = tunable.formula
        self._rank = {name: rank for rank, name in enumerate(derivation)}
        self._stale = set(derivation)
        self._readers: dict[str, set[str]] = {}
        self._reader: str | None = None
        self._exhausted = False
        self.pinned: MutableMapping[str, Value] = {}
        self.faults: dict[str, Fault] = {}
        """The tunables whose formulas fault, as of the last `refresh`."""

    def fork(self) -> Values:
        """The same values, to be set apart from these, which must then stay as they are."""
        self.refresh()
        other = copy.copy(self)
        other._values, other.pinned = ChainMap({}, self._values), ChainMap({}, self.pinned)
        other._stale, other.faults = set(), dict(self.faults)
        return other

    def pin(self, name: str, value: Value) -> None:
        self._values[name] = self.pinned[name] = value
        self._stale.discard(name)
        self.faults.pop(name, None)
        changed = [name]
        while changed:
            for reader in self._readers.get(changed.pop(), ()):
                if reader not in self._stale and reader not in self.pinned:
                    self._stale.add(reader)
                    changed.append(reader)

    def refresh(self) -> None:
        for name in sorted(self._stale, key=self._rank.__getitem__):
            self._reader = name
            self.faults.pop(name, None)
            try:
                self._values[name] = self._run(self._formulas[name], name.partition(".")[0])
            except Fault as fault:
                self._values[name] = self.faults[name] = fault
            except Unknown as unknown:
                self._values[name] = unknown
        self._reader = None
        self._stale.clear()

    def evaluate(self, expr: Expr) -> Value:
        """Raises Fault or Unknown."""
        self.refresh()
        return self._run(expr)

    def known(self, name: str) -> Value:
        """As of the last `refresh`; None if it has no value."""
        try:
            return self._read(name)
        except (Fault, Unknown):
            return None

    def _run(self, expr: Expr, owner: str = "") -> Value:
        # Reaching a limit takes long, and a kind's formula would reach it once for each design.
        if self._exhausted and self.faults:
            raise Unknown
        try:
            return self.library.evaluate(expr, self._read, owner)
        except RecursionError:
            raise Fault("limit", expr.span, Limit.DEPTH) from None
        except Fault as fault:
            self._exhausted |= fault.code == "limit"
            raise

    def _read(self, name: str) -> Value:
        if self._reader:
            self._readers.setdefault(name, set()).add(self._reader)
        if name not in self._values:
            field = self.library.field(name)
            if field is None or field.type == ERROR:
                raise Unknown
            return field.default
        value = self._values[name]
        if isinstance(value, Exception):
            raise value.with_traceback(None)
        return value

    def diagnostics(self) -> list[Diagnostic]:
        """One for each place where a formula faults."""
        self.refresh()
        first = {fault.span: (name, fault) for name, fault in reversed(self.faults.items())}
        return [fault_diagnostic(f"`{name}`", fault) for name, fault in reversed(first.values())]


def fault_diagnostic(subject: str, fault: Fault) -> Diagnostic:
    cause, fix = fault.limit.value if fault.limit else (FAULTS[fault.code], _FAULT_FIXES[fault.code])
    if fault.limit == Limit.QUERY_STEPS:
        cause = phrase(
            "nested or long queries looked at more than {most:,} items in one computation",
            most=MAX_CONSTANT_QUERY_STEPS,
        )
    if fault.limit == Limit.STEPS:
        cause = phrase(
            "one computation took more than {most:,} loop turns, calls and scene entries", most=MAX_STEPS
        )
        fix = phrase("Shorten the loops that compute it, or give it a plain value.")
    return Diagnostic(
        "FAULT",
        phrase(
            "{subject} cannot be computed: {cause} ({code}).", subject=subject, cause=cause, code=fault.code
        ),
        fault.span,
        fix,
    )


@lru_cache(maxsize=1)
def _library_of(spec: Spec) -> Library:
    seats = spec.game.seats if spec.game else None
    known = Spec("", False, spec.enums, spec.kinds, spec.tunables, rules=spec.rules, reactions=spec.reactions)
    return Library(known, seats.names if seats else (), seats.playing if seats else None)


def tunable_values(spec: Spec, overrides: Mapping[str, Value]) -> dict[str, Value]:
    """Every tunable, each field of each design included, once the overrides are set.

    Raises InputError for a wrong name or type, and for a formula that then faults.
    """
    library = _library_of(spec)
    types = {tunable.name: tunable.type for tunable in spec.tunables}
    for kind in spec.kinds:
        for design in kind.designs:
            types.update({f"{design.name}.{f.name}": f.type for f in kind.fields if f.role != "tally"})
    values = Values(library, spec.tunables, spec.derivation)
    for name, value in overrides.items():
        if name not in types:
            near = f"params.{name}" if f"params.{name}" in types else nearest(name, types)
            fix = (
                phrase("Did you mean `{near}`?", near=near)
                if near
                else phrase("Name a param, or a field of a design, beat or loop.")
            )
            raise InputError(
                Diagnostic("UNKNOWN_NAME", phrase("There is no tunable `{name}`.", name=name), fix=fix)
            )
        if not _is_of(value, types[name], library):
            message = phrase("`{name}` cannot be {value!r}.", name=name, value=value)
            raise InputError(
                Diagnostic(
                    "WRONG_TYPE", message, fix=phrase("Give {described}.", described=types[name].described)
                )
            )
        values.pin(name, value)
    if problems := values.diagnostics():
        raise InputError(*problems)
    return {name: values.known(name) for name in types}


def seats_playing(spec: Spec, overrides: Mapping[str, Value]) -> int | None:
    """How many seats take part once the overrides are set; None if `playing` faults."""
    seats = spec.game.seats if spec.game else None
    if seats is None or seats.playing is None:
        return len(seats.names) if seats else 1
    values = Values(_library_of(spec), spec.tunables, spec.derivation)
    for name, value in overrides.items():
        values.pin(name, value)
    try:
        count = values.evaluate(seats.playing)
    except (Fault, Unknown):
        return None
    return count if isinstance(count, int) and 0 < count <= len(seats.names) else None


def _is_of(value: Value, type_: Type, library: Library) -> bool:
    match type_:
        case IntType():
            return type(value) is int and abs(value) <= MAX_INT
        case BoolType():
            return type(value) is bool
        case EnumType():
            return value in library.enums[type_.name]
        case PieceType():
            return value is None or value in library.every[type_.kind]
        case TextType() | VoidType() | ZoneType() | ArrayType():
            return False
        case _:
            assert_never(type_)
