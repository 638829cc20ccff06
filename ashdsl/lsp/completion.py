"""The keywords and names that fit at the cursor."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from lsprotocol.types import CompletionItem
from lsprotocol.types import CompletionItemKind as Icon

from ashdsl import builtins
from ashdsl.check.code.names import STUDY_VALUES
from ashdsl.check.context import PLAIN_TYPES, STATUS_TYPES, Kind, Slot, TunableOwner
from ashdsl.check.declarations.settings import SETTINGS
from ashdsl.check.report import Symbol
from ashdsl.check.sources.gather import STD
from ashdsl.diagnostics import Source
from ashdsl.lsp.cursor import TIMINGS, Cursor, cursor_at
from ashdsl.lsp.project import Analysis, path_of
from ashdsl.model.types import kind_of
from ashdsl.syntax.forms import AREAS, FORMS, PARTS, PIECE_SHAPES, SHAPES
from ashdsl.syntax.tokens import NUMBER, WORD, Token

ICONS = {
    **dict.fromkeys(("rule", "hook", "command", "choice"), Icon.Function),
    **dict.fromkeys(("stat", "var", "tally", "param", "tunable"), Icon.Field),
    **dict.fromkeys(("design", "seat"), Icon.Constant),
    "kind": Icon.Class,
    "enum": Icon.Enum,
    "enum member": Icon.EnumMember,
    "signal": Icon.Event,
}
VALUES = ("field", "zone", "design", "enum member", "seat", "channel", "charge", "invariant", "rule")
ENTRIES = ("game", "expedition", "story")
SETTING_ROLES = {
    "play": ENTRIES,
    "policy": ("policy",),
    "players": ("policy",),
    "without": ("command", "choice"),
    "metric": ("metric",),
}
PLACED = ("field", "zone", "shown value")
SCENES = ("scene", "ending")
# Where code may neither change the state nor roll dice.
PURE_BLOCKS = ("params", "show", "digest", "study", "sweep", "channel", "beat", "loop")
PURE_WORDS = frozenset(("when", "require", "invariant", "expect", "charge", "set", "score"))
COMPARED = {"tournament": "sharePermille", "impact": "delta"}
KNOW_ME = frozenset(("command", "choice", "choose", "policy", "show"))


def completions(analysis: Analysis, source: Source, offset: int) -> list[CompletionItem]:
    cursor = cursor_at(source, offset)
    if cursor is None:
        return []
    items = _Completer(analysis, cursor, path_of(source)).items()
    first_of_each = {item.label: item for item in reversed(list(items))}
    return sorted(first_of_each.values(), key=lambda item: item.label)


def _words(words: Iterable[str], icon: Icon = Icon.Keyword) -> Iterator[CompletionItem]:
    return (CompletionItem(label=word, kind=icon) for word in words)


def _items(symbols: Iterable[Symbol]) -> Iterator[CompletionItem]:
    return (
        CompletionItem(label=s.name, kind=ICONS.get(s.role, Icon.Variable), detail=s.hover) for s in symbols
    )


def _explained(words: Mapping[str, str]) -> Iterator[CompletionItem]:
    return (CompletionItem(label=w, kind=Icon.Keyword, documentation=meaning) for w, meaning in words.items())


def _heading(header: list[Token]) -> list[str]:
    return [token.text for token in header[header[0].text == "amend" :]]


class _Completer:
    def __init__(self, analysis: Analysis, cursor: Cursor, path: Path) -> None:
        self.symbols, self.cursor, self.path = analysis.symbols, cursor, path
        self.declared = {each.span.start: each.symbol for each in analysis.references.get(path, ())}
        self.line = [token.text for token in cursor.line]
        self.outer = [_heading(header) for header in cursor.headers]
        self.block = self.outer[-1][0] if self.outer else ""
        self.in_table, self.in_help = (self.outer[:1] == [[word, "{"]] for word in ("table", "help"))
        self.is_pure = cursor.in_hole or self.block in PURE_BLOCKS or not PURE_WORDS.isdisjoint(self.line)
        self.is_pure |= self.in_table

    def items(self) -> Iterator[CompletionItem]:
        cursor = self.cursor
        if cursor.open_text:
            yield from self._files(cursor.open_text.text[1:]) if self.line == ["use"] else ()
        elif self.line[-1:] == ["."]:
            yield from self._members()
        elif self.in_help:
            yield from self._in_help()
        elif self.in_table and not cursor.in_hole and "=" not in self.line:
            yield from self._in_table() if WORD in cursor.expected else ()
            yield from _words(cursor.expected & {"as", "click", "kind", "picture"})
        else:
            if WORD in cursor.expected or not cursor.expected:
                yield from self._names()
            for word in filter(str.isalpha, cursor.expected):
                if word == "copy" and (self.is_pure or self.block == "policy"):
                    continue
                usage = FORMS[word].usage.partition("`")[0] if word in FORMS else None
                yield CompletionItem(label=word, kind=Icon.Keyword, detail=usage)

    def _in_help(self) -> Iterator[CompletionItem]:
        if self.cursor.in_hole:
            yield from _words(["params"], Icon.Variable)
            yield from _items(self._of("design"))
        elif not self.line:
            yield from _words(["title"], Icon.Field)
            yield from _items(self._of(*PLACED, "design", "enum member", "channel", "command", "choice"))
            yield from _items(part for part in self._parts(None) if part.role != "hook")

    def _in_table(self) -> Iterable[CompletionItem]:
        line, last = self.line, "".join(self.line[-1:])
        if len(self.outer) == 1:
            if not line or last == "as":
                return _explained(PIECE_SHAPES if line else AREAS)
            return _items(self._of("kind") if last == "kind" else self._of("design", "seat", *SCENES))
        if self.block == "kind":
            stats = (part for part in self._parts(self._own_kind()) if part.role != "hook")
            return _items(stats) if line else _explained(PARTS)
        if last == "as":
            return _explained(SHAPES)
        if last in ("(", "["):
            return _items(self._of("enum member", *("design", "seat") * (last == "(")))
        if "click" in line[1:]:
            return _items(self._of("command", "choice"))
        return _items(self._parts("seat") if self.block == "seat" else self._of(*PLACED, "seat"))

    def _files(self, typed: str) -> Iterator[CompletionItem]:
        rule_sets = [file.stem for file in STD.glob("*.ash")]
        if typed == "std:":
            return _words(rule_sets, Icon.Module)
        folder = self.path.parent / typed.rpartition("/")[0]
        files = [file.name for file in folder.glob("*.ash") if file != self.path]
        return _words([*files, *(f"std:{name}" for name in rule_sets if not typed)], Icon.File)

    def _of(self, *roles: str) -> list[Symbol]:
        """Those that are reached by their name alone."""
        return [s for s in self.symbols if s.role in roles and not (isinstance(s, Slot) and s.owner)]

    def _parts(self, kind: str | None) -> list[Symbol]:
        """The fields and hooks of a kind; of every kind, if it is not known which."""
        kinds = [symbol for symbol in self.symbols if isinstance(symbol, Kind)]
        kinds += [symbol.owner for symbol in self.symbols if isinstance(symbol, Slot) and symbol.owner]
        chosen = [each for each in dict.fromkeys(kinds) if kind in (None, each.name)]
        return [part for each in chosen for part in (*each.fields.values(), *each.hooks.values())]

    def _own_kind(self) -> str | None:
        kinds = {symbol.name for symbol in self._of("kind")}
        for heading in self.outer:
            if heading[0] == "kind" or heading[0] in kinds:
                return heading[heading[0] == "kind"]
        return None

    def _names(self) -> Iterator[CompletionItem]:
        line, last = self.line, self.line[-1] if self.line else ""
        if last == "threshold" and self.block in COMPARED:
            yield from _words([COMPARED[self.block]], Icon.Variable)
        elif roles := self._roles_wanted():
            yield from _items(self._of(*roles))
            yield from _words(builtins.SIGNALS if "signal" in roles else (), Icon.Event)
            yield from _words([builtins.RANDOM_POLICY] if "policy" in roles else ())
            yield from _words(["back"] if last == "->" and "scene" in roles else ())
            yield from _words(PLAIN_TYPES if "enum" in roles else ())
        elif line == ["on"]:
            yield from _items(part for part in self._parts(self._own_kind()) if part.role == "hook")
        elif line[-1:] == ["set"] or (not line and self.block == "sweep"):
            yield from _words(["params", *([] if line else ["policy"])])
            yield from _items(self._of("design", "beat", "loop"))
        elif NUMBER in self.cursor.expected or not self.cursor.expected:
            yield from self._values()
        elif not line and self.block == self._own_kind():
            yield from _items(part for part in self._parts(self.block) if part.role in ("stat", "var"))
            yield from _words(["text"], Icon.Field)
        elif not line:
            yield from _words(SETTINGS.get(self.block, ()), Icon.Field)

    def _roles_wanted(self) -> tuple[str, ...]:
        line, is_value = self.line, NUMBER in self.cursor.expected
        head, last = (line[0], line[-1]) if line else ("", "")
        if self.block in ("study", "test", "tournament", "impact") and line[1:2] == ["="]:
            return SETTING_ROLES.get(head, ())
        if self.block == "sweep" and line[:3] == ["policy", "in", "["]:
            return ("policy",)
        if is_value or not self.cursor.expected:
            return ()
        if not line:
            return {"": ("kind",), "policy": ("command", "choice")}.get(self.block, ())
        if (head in TIMINGS and line[1:] == ["of"] * (head == "instead")) and self.block != "expedition":
            return ("rule",)
        if last in ("->", "then"):
            return ("kind", "enum") if head in ("rule", "on") else SCENES
        if last == "of":
            return ("study", "loop") if head in ("sweep", "rounds", "impact") else ("kind",)
        if head == "fight" and last in ("(", ","):
            return ("param",)
        if line[:1] == ["amend"] and len(line) == 2:
            return ("design",) if last in (kind.name for kind in self._of("kind")) else (last,)
        return {
            ":": ("kind", "enum"),
            "amend": ("kind",),
            "every": ("kind", "enum"),
            "emit": ("signal",),
            "fight": ("game",),
            "from": ("policy",),
            "in": ("beat",),
            "on": ("signal",) if head == "charge" else (),
            "threshold": ("metric",),
        }.get(last, ())

    def _values(self) -> Iterator[CompletionItem]:
        line = self.line
        if line[-2:] in (["ending", "=="], ["ending", "!="]):
            yield from _items(self._of("ending", "channel"))
            return
        if line[-2:] == ["visits", "("]:
            yield from _items(self._of("choice", *SCENES))
            return
        for token in reversed(self.cursor.locals):
            known = self.declared.get(token.start)
            yield from _items([known]) if known else _words([token.text], Icon.Variable)
        yield from _items(self._of(*VALUES))
        yield from _words(["params", *STATUS_TYPES], Icon.Variable)
        yield from _words(["self"] if self._own_kind() else (), Icon.Variable)
        yield from _words(["active"] if self._of("seat") else (), Icon.Variable)
        words = {heading[0] for heading in (*self.outer, line) if heading} | ({"choose"} & {*line})
        yield from _words(["me"] if self._of("seat") and words & KNOW_ME else (), Icon.Variable)
        yield from _words(["result"] if "after" in words and "expedition" not in words else (), Icon.Variable)
        functions = builtins.FUNCTIONS | builtins.QUERIES
        functions |= {name: each for name, each in builtins.LOOKUPS.items() if self._can_look_up(name)}
        if self.block == "study":
            functions |= builtins.AGGREGATES
            yield from _words(STUDY_VALUES, Icon.Variable)
        for name, function in functions.items():
            if (function.rolls and self.is_pure) or (name == "after" and self.block != "policy"):
                continue
            yield CompletionItem(
                label=name, kind=Icon.Function, detail=function.usage, documentation=function.meaning
            )

    def _can_look_up(self, name: str) -> bool:
        has_seats = bool(self._of("seat"))
        return name == "indexOf" or (has_seats and (name != "seatOf" or self.block in ("study", "test")))

    def _members(self) -> Iterator[CompletionItem]:
        owner = _owner(self.cursor.line[:-1])
        if owner == "params":
            return _items(self._of("param"))
        for symbol in self._of("beat", "loop"):
            if isinstance(symbol, TunableOwner) and symbol.name == owner and not self._kind_of(owner):
                return _items(symbol.fields.values())
        return _items(self._parts(self._kind_of(owner)))

    def _kind_of(self, name: str) -> str | None:
        """The kind of the piece, or of the zone's pieces, that a name stands for."""
        if name in ("self", "active") or (name in ("me", "next", "owner") and not self._kind_named(name)):
            return self._own_kind() if name == "self" else "seat"
        for token in reversed(self.cursor.locals):
            if token.text == name:
                known = self.declared.get(token.start)
                return kind_of(known.type) if known else self._kind_walked(token)
        return self._kind_named(name)

    def _kind_named(self, name: str) -> str | None:
        for symbol in (*self._of(*VALUES, "kind"), *self._parts(None)):
            if symbol.name == name and (symbol.role == "kind" or kind_of(symbol.type)):
                return kind_of(symbol.type) or name
        return None

    def _kind_walked(self, local: Token) -> str | None:
        """In `c in ZONE` on the line being typed, which the checker has not seen."""
        line = self.cursor.line
        after = line[line.index(local) + 2 :] if local in line else []
        end = next((i for i, token in enumerate(after) if token.kind not in (WORD, ".", "every")), len(after))
        return self._kind_named(after[end - 1].text) if end else None


def _owner(tokens: list[Token]) -> str:
    """The last name of a value, without its arguments or index."""
    depth = 0
    for token in reversed(tokens):
        depth += (token.kind in (")", "]")) - (token.kind in ("(", "["))
        if depth <= 0 and token.kind not in ("(", "["):
            return token.text
    return ""
