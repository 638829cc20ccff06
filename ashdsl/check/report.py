"""Symbols and scopes, and what a check finds: diagnostics, and the references that an editor follows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ashdsl.diagnostics import Diagnostic, Note, Span, listed, nearest
from ashdsl.model.types import VOID, Type, VoidType
from ashdsl.syntax import tree
from ashdsl.wording.phrases import joined, number_of, phrase, spelled, uncapitalised

MAX_ERRORS = 100
# Looking for the nearest name costs a pass over all names.
_MOST_SUGGESTIONS = 40
_MOST_LISTED = 8
_DECLARATIONS = {
    "param": "params { NAME = … }",
    "signal": "signal NAME",
    "scene": "scene NAME { … }",
    "policy": "policy NAME { … }",
    "hook": "on NAME(…) { … }",
    "metric": "metric NAME = …",
}


@dataclass(eq=False, repr=False)
class Symbol:
    """Something that has a name."""

    role: str
    """What it is, in the manual's word: `param`, `stat`, `zone`, `design`, `rule`, `scene`, `local`…"""
    name: str
    span: Span | None
    """Of its name where it is declared; None if it is built in."""
    type: Type = VOID

    @property
    def hover(self) -> str:
        typed = "" if isinstance(self.type, VoidType) else f": {self.type.written}"
        return joined(" ", phrase(self.role), self.name + typed)


_S = TypeVar("_S", bound=Symbol)


class Reference(NamedTuple):
    """A use of a name, or its declaration."""

    span: Span
    symbol: Symbol

    @property
    def declaration(self) -> Span | None:
        return self.symbol.span


class Report:
    def __init__(self, broken: Sequence[tree.Broken], complete: bool) -> None:
        self.diagnostics: list[Diagnostic] = []
        self.references: list[Reference] = []
        self.warnings: list[Diagnostic] = []
        self._doubtful = {word for declaration in broken for word in declaration.words}
        self._complete = complete
        self._suggestions = 0
        self._aliases: list[tuple[Span, Span]] = []

    def error(self, code: str, span: Span, message: str, fix: str, notes: Iterable[Note] = ()) -> None:
        self.diagnostics.append(Diagnostic(code, message, span, fix, notes=tuple(notes)))

    def warn(self, code: str, span: Span, message: str, fix: str) -> None:
        self.warnings.append(Diagnostic(code, message, span, fix, "warning"))

    @property
    def is_full(self) -> bool:
        """Whether more errors would not be shown, so that costly ones need not be worked out."""
        return len(self.diagnostics) > 2 * MAX_ERRORS

    def refer(self, name: tree.Name, symbol: Symbol) -> None:
        self.references.append(Reference(name.span, symbol))

    def alias(self, name: tree.Name, other: tree.Name) -> None:
        """Notes a name that `amend` takes out of the tree, and that means what the other does."""
        self._aliases.append((name.span, other.span))

    def resolve_aliases(self) -> None:
        symbols = dict(self.references) if self._aliases else {}
        for span, other in reversed(self._aliases):
            if span not in symbols and other in symbols:
                symbols[span] = symbols[other]
                self.references.append(Reference(span, symbols[span]))

    def doubt(self, names: Iterable[str]) -> None:
        """Notes names that a declaration, refused as a whole, may have declared."""
        self._doubtful.update(names)

    def may_exist(self, name: str) -> bool:
        """Whether a part of the spec that could not be read may declare the name."""
        return not self._complete or name in self._doubtful

    def unknown(self, name: tree.Name, message: str, candidates: Iterable[str], fix: str) -> None:
        """Reports a name that means nothing; `fix` serves when no candidate is near it."""
        if self.may_exist(name.text):
            return
        self._suggestions += 1
        known = list(dict.fromkeys(candidates)) if self._suggestions <= _MOST_SUGGESTIONS else []
        if near := nearest(name.text, known):
            fix = phrase("Did you mean `{near}`?", near=near)
        elif (others := _like_one_character(name.text, known)) and f"`{others[0]}`" not in fix:
            fix = phrase(
                "Did you mean {others}? If not: {fix}", others=listed(others), fix=uncapitalised(fix)
            )
        self.error("UNKNOWN_NAME", name.span, message, fix)

    def look_up(self, name: tree.Name, symbols: Mapping[str, _S], message: str, fix: str) -> _S | None:
        """Notes a use of the name's symbol, or reports that it has none."""
        if symbol := symbols.get(name.text):
            self.refer(name, symbol)
        else:
            self.unknown(name, message, symbols, fix)
        return symbol

    def repeated(self, what: str, span: Span, first: Span, fix: str = phrase("Keep one of the two.")) -> None:
        self.error(
            "DUPLICATE",
            span,
            phrase("{what} is given twice.", what=what),
            fix,
            [Note(phrase("the first is here"), first)],
        )

    def clash(self, name: tree.Name, other: Symbol, fix: str = phrase("Rename one of the two.")) -> None:
        if other.span is None:
            message = phrase(
                "`{name}` is the name of a built-in {role}.", name=name.text, role=phrase(other.role)
            )
            self.error("RESERVED_NAME", name.span, message, phrase("Choose another name."))
        else:
            message = phrase(
                "`{name}` is already the name of {role}.", name=name.text, role=article(other.role)
            )
            if other.span.source.name.startswith("std:") and other.span.source is not name.span.source:
                fix = _against_rule_set(name.text, other.role, other.span.source.name)
            self.error(
                "DUPLICATE", name.span, message, fix, [Note(phrase("it is declared here"), other.span)]
            )


def _like_one_character(name: str, known: Sequence[str]) -> list[str]:
    """A wrong character, such as one of the same sound, has nothing in common with the right one."""
    if len(name) > 1 or name.isascii():
        return []
    alike = [other for other in known if other != name and not other.isascii()]
    return ([other for other in alike if len(other) == 1] or alike)[:_MOST_LISTED]


def _against_rule_set(name: str, role: str, rule_set: str) -> str:
    """What a rule set declares cannot be renamed, and is usually meant to be changed."""
    amendments = {
        "param": f"amend params {{ {name} = … }}",
        "field": f"amend state {{ {name} = … }}",
        **{word: f"amend {word} {name} …" for word in ("kind", "enum", "rule", "policy")},
    }
    if role in amendments:
        return phrase(
            "To change the one in `{rule_set}`, write `{amendments}`. Or choose another name.",
            rule_set=rule_set,
            amendments=amendments[role],
        )
    return phrase("Choose another name, because `{rule_set}` has taken this one.", rule_set=rule_set)


class Scope(dict[str, _S]):
    """Names that must differ from one another."""

    def __init__(self, report: Report, what: str, owner: str = "") -> None:
        super().__init__()
        self.report = report
        self.what = what
        self.owner = owner

    def declare(self, name: tree.Name, symbol: _S) -> bool:
        other = self.setdefault(name.text, symbol)
        self.report.refer(name, symbol)
        if other is not symbol:
            self.report.clash(name, other)
        return other is symbol

    def find(self, name: tree.Name) -> _S | None:
        symbol = self.get(name.text)
        if symbol is not None:
            self.report.refer(name, symbol)
            return symbol
        missing = (
            phrase("{owner} has no {what} `{name}`.")
            if self.owner
            else phrase("There is no {what} `{name}`.")
        )
        form = _DECLARATIONS.get(self.what, "").replace("NAME", name.text)
        fix = phrase("Declare it: `{form}`.", form=form) if form else phrase("Declare it.")
        fix += phrase(" Or use {self}.", self=listed(self)) if 0 < len(self) <= _MOST_LISTED else ""
        self.report.unknown(
            name, phrase(missing, owner=self.owner, what=phrase(self.what), name=name.text), self, fix
        )
        return None


def article(noun: str) -> str:
    return spelled(f"an {noun}" if noun[0] in "aeiou" else f"a {noun}", phrase(noun))


def counted(count: int, noun: str) -> str:
    return spelled(f"{count or 'no'} {noun}{'' if count == 1 else 's'}", number_of(count, noun))


def chain(names: Sequence[str]) -> str:
    shown = names if len(names) <= _MOST_LISTED else [*names[:4], "…", *names[-3:]]
    return joined(" → ", *shown)


def holds(outer: Span, inner: Span) -> bool:
    return outer.source is inner.source and outer.start <= inner.start <= outer.end
