"""Finds each text that a player may read, and gives it its id."""

from __future__ import annotations

import dataclasses
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from ashdsl.diagnostics import Span
from ashdsl.model import code, spec
from ashdsl.model.presentation import Wording
from ashdsl.model.types import INT
from ashdsl.model.wording import Hole, Passage
from ashdsl.syntax.marks import Mark, without_marks
from ashdsl.syntax.origins import InkSource, SheetSource
from ashdsl.translations.patterns import escaped

HELP: Final = "help"
ID_DIGITS: Final = 10
LONGEST_HOLE_NAME: Final = 40
_PLACES: Final = (spec.Scene, spec.Design, spec.Kind, spec.Game, spec.Expedition, code.Command)

Passages = dict[code.Node | tuple[code.Node, int], Passage]


class _Use(NamedTuple):
    role: str = "text"
    speaker: str | None = None
    id: str = ""
    """Where its owner's name gives it one."""


def find_passages(checked: spec.Spec, marks: Mapping[Span, Mark]) -> Passages:
    """`marks` are by the spans of their texts."""
    finder = _Finder(marks)
    finder.add_help(checked)
    pictures = {(look.kind, name) for look in checked.table.looks for w, name in look.parts if w == "picture"}
    for kind in checked.kinds:
        finder.add_fixed(kind, [stat for stat in kind.text_stats if (kind.name, stat.name) not in pictures])
    game = checked.game and dataclasses.replace(checked.game, digest=None)
    owners = (checked.setups, checked.rules, checked.reactions, checked.kinds, checked.show)
    finder.note_said_rules(checked)
    finder.add_code((owners, game, checked.expeditions, checked.stories), "")
    return _told_apart(finder.found)


def numbered_insertions(passage: Passage) -> list[str]:
    """What each insertion that goes by its number stands for."""
    return [f"{{{hole.name}}} is {hole.written}" for hole in passage.holes if hole.name.isdigit()]


def _told_apart(found: Passages) -> Passages:
    """A new line may have the words that an older one had when its id was written."""
    written = {each.id: each.text for each in found.values() if each.id_goes_at is None}

    def apart(passage: Passage) -> Passage:
        while passage.id_goes_at is not None and written.get(passage.id, passage.text) != passage.text:
            other = _hashed(passage.id, ID_DIGITS)
            passage = passage._replace(id=other, key=passage.key.replace(passage.id, other))
        return passage

    return {owner: apart(each) for owner, each in found.items()}


class _Finder:
    def __init__(self, marks: Mapping[Span, Mark]) -> None:
        self.found: Passages = {}
        self._marks = marks
        self._uses: dict[code.Expr, _Use] = {}

    def add_help(self, checked: spec.Spec) -> None:
        title = checked.help.title
        wordings: list[tuple[Wording, str]] = [(title, f"{HELP}:title")] if title else []
        wordings += [(each, "") for each in checked.help.paragraphs]
        wordings += [(each.wording, f"{HELP}:{each.term}") for each in checked.help.meanings]
        for wording, fixed_id in wordings:
            parts = [p if isinstance(p, str) else Hole(p.tunable, p.written) for p in wording.parts]
            self._add(wording, wording.span, parts, _Use(HELP, id=fixed_id), "")

    def add_fixed(self, kind: spec.Kind, stats: Sequence[spec.TextStat]) -> None:
        for at, design in enumerate(kind.designs):
            place = f"{kind.name} {design.name}"
            if design.title:
                self._add(
                    design, design.span, [design.title], _Use("title", id=f"{design.name}.title"), place
                )
            for stat in stats:
                use = _Use(stat.name, id=f"{design.name}.{stat.name}")
                self._add((stat, at), stat.places[at], [stat.values[at]], use, place)

    def note_said_rules(self, checked: spec.Spec) -> None:
        """What a rule gives to a `say` is a line too, though it has no one speaker."""
        said = (each for say in checked.says for each in _alternatives(say.text))
        names = {each.name for each in said if isinstance(each, code.RuleCall)}
        for node in code.walk(tuple(rule for rule in checked.rules if rule.name in names)):
            if isinstance(node, code.Return):
                self._use(node.value, _Use("line"))

    def add_code(self, item: object, place: str) -> None:
        if type(item) is tuple:
            for each in item:
                self.add_code(each, place)
        elif isinstance(item, code.Text):
            parts = [part if isinstance(part, str) else _hole(part) for part in item.parts]
            # The checker wraps a text in another of the same span, and only the inner one was written.
            if any(isinstance(part, str) or part.span != item.span for part in item.parts):
                self._add(item, item.span, parts, self._uses.get(item, _Use()), place)
            self.add_code(item.parts, place)
        elif isinstance(item, code.Node) and not isinstance(item, code.Compose):
            self._note_uses(item)
            if isinstance(item, _PLACES) or (isinstance(item, spec.Rule) and not place):
                sort = "" if isinstance(item, code.Command) else f"{type(item).__name__.lower()} "
                place = f"{place}, {item.name}" if place and not sort else sort + item.name
            self.add_code(tuple(vars(item).values()), place)

    def _note_uses(self, node: code.Node) -> None:
        match node:
            case code.Say():
                self._use(node.text, _Use("line", node.speaker))
            case code.Command():
                self._use(node.label, _Use("label"))
            case code.Requirement():
                self._use(node.message, _Use("message"))
            case code.Question():
                self._use(node.prompt, _Use("prompt"))
            case spec.Design() | spec.Kind():
                for role, rule in (("text", node.text), ("title", node.computed_title)):
                    match rule and rule.body:
                        case (code.Return(value=value),):
                            # A design may have a quoted title too.
                            fixed_id = f"{node.name}.{'text' if role == 'text' else 'computedTitle'}"
                            is_whole = isinstance(value, code.Text) and isinstance(node, spec.Design)
                            self._use(value, _Use(role, id=fixed_id if is_whole else ""))

    def _use(self, value: code.Expr | None, use: _Use) -> None:
        self._uses |= dict.fromkeys(_alternatives(value), use)

    def _add(
        self,
        owner: code.Node | tuple[code.Node, int],
        span: Span,
        parts: Sequence[str | Hole],
        use: _Use,
        place: str,
    ) -> None:
        mark = self._marks.get(span)
        plain = "".join(part for part in parts if isinstance(part, str))
        # Even the punctuation of a whole line may differ between languages.
        is_worded = any(map(str.isalpha, plain)) or (use.role == "line" and bool(plain.strip()))
        if mark.is_verbatim if mark else not is_worded:
            return
        parts = _named(parts)
        text = "".join(escaped(part) if isinstance(part, str) else f"{{{part.name}}}" for part in parts)
        holes = tuple(part for part in parts if isinstance(part, Hole))
        given = (mark.id if mark else "") or use.id
        made = _hashed(f"{use.speaker or ''}\n{text}", ID_DIGITS)
        is_open = (
            not given and not isinstance(span.source, SheetSource | InkSource) and span.text.endswith('"')
        )
        passage_id = given or made
        version = f"#{_hashed(' '.join(hole.name for hole in holes), 4)}" if holes else ""
        goes_at = (mark.span.start + 1 if mark else span.end) if is_open else None
        tags = mark.tags if mark else ()
        self.found[owner] = Passage(
            passage_id, passage_id + version, text, holes, span, use.role, place, use.speaker, tags, goes_at
        )


def _alternatives(value: code.Expr | None) -> Iterator[code.Expr]:
    """What it may come to."""
    match value:
        case code.Conditional():
            for each in (*(result for _, result in value.arms), value.otherwise):
                yield from _alternatives(each)
        case code.Function(name="nth"):
            for each in value.args[1:]:
                yield from _alternatives(each)
        case _:
            yield from [value] if value else []


def _hole(part: code.Expr) -> Hole:
    is_choice = all(
        isinstance(each, code.Text) and all(isinstance(inner, str) for inner in each.parts)
        for each in _alternatives(part)
    )
    written = without_marks(part.span.text)
    return Hole(" ".join(written.split()), written, part.type == INT, is_choice and '"' in written)


def _named(parts: Sequence[str | Hole]) -> list[str | Hole]:
    """An insertion that is long, or holds texts of its own, goes by its number."""
    named, count = list[str | Hole](), 0
    for part in parts:
        if isinstance(part, Hole):
            count += 1
            if len(part.name) > LONGEST_HOLE_NAME or '"' in part.name or part.name.isdigit():
                part = part._replace(name=str(count))
        named.append(part)
    return named


def _hashed(text: str, digits: int) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:digits]
