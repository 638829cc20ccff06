"""What a command found, in the one shape that every format prints."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ashdsl.analysis.phrases import joined, phrase
from ashdsl.diagnostics import Diagnostic, Span

JSON_FORMAT = 1
MOST_FOLDED = 100

Row = Mapping[str, Any]
"""JSON values by column. The columns depend on the spec, so this is no record."""


@dataclass(frozen=True)
class Notice:
    """A soft warning. It never changes the exit code."""

    code: str
    message: str
    details: Row = field(default_factory=dict)
    """More keys for JSON, such as `study` and `metric`."""
    place: Span | str | None = None
    fix: str = ""
    gist: str = ""
    item: str = ""
    """People see the notices that share a gist as one: the gist, and then each one's item."""
    is_quiet: bool = False
    """Only JSON shows it."""

    @staticmethod
    def of(diagnostic: Diagnostic) -> Notice:
        return Notice(diagnostic.code, diagnostic.message, place=diagnostic.place, fix=diagnostic.fix)

    def within(self, context: str, **details: object) -> Notice:
        """`context` goes before the message."""
        message, gist = (text and joined("", context, text) for text in (self.message, self.gist))
        return replace(self, message=message, gist=gist, details={**self.details, **details})

    def diagnostic(self) -> Diagnostic:
        return Diagnostic(self.code, self.message, self.place, self.fix, "warning")

    def json(self) -> dict[str, Any]:
        where = {"place": str(self.place)} if self.place else {}
        fix = {"fix": self.fix} if self.fix else {}
        return {"code": self.code, "message": str(self.message), **self.details, **where, **fix}


def folded(notices: Sequence[Notice]) -> list[Notice]:
    groups: dict[object, list[Notice]] = {}
    for index, notice in enumerate(notices):
        if not notice.is_quiet:
            groups.setdefault(notice.gist or index, []).append(notice)
    return [
        replace(
            first,
            message=phrase(
                "{gist} {items}.",
                gist=first.gist,
                items=listed([n.item for n in (first, *others)], MOST_FOLDED),
            ),
        )
        if others
        else first
        for first, *others in groups.values()
    ]


@dataclass(frozen=True)
class Result:
    kind: str
    """`run`, `study`, `loop`, `sweep`, `loop sweep`, `rounds`, `review`, `build`, or another command."""
    name: str
    columns: Sequence[str]
    """The keys of a row that CSV has. JSON has them all."""
    rows: Sequence[Row]
    summary: Row
    caption: str = ""
    """What was measured: the entry, the policy and the runs."""
    notes: Sequence[str] = ()
    """Sentences under the table, which say in words what `summary` holds."""
    warnings: Sequence[Notice] = ()
    failures: Sequence[Diagnostic] = ()
    """Any of these makes the exit code 1."""

    def json(self) -> dict[str, Any]:
        return {
            "format": JSON_FORMAT,
            "kind": self.kind,
            "name": self.name,
            "rows": _plain(self.rows),
            "summary": _plain(self.summary),
            "warnings": [notice.json() for notice in self.warnings],
            "errors": [Notice.of(failure).json() for failure in self.failures],
        }


def _plain(value: Any) -> Any:
    """With no Phrase, so that the Python API gives only JSON's own types."""
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, str) else value


def json_of_all(results: Sequence[Result]) -> dict[str, Any]:
    return {"format": JSON_FORMAT, "results": {result.name: result.json() for result in results}}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('ch') else 's'}"


def listed(items: Sequence[object], most: int = 12) -> str:
    shown, more = joined(", ", *items[:most]), len(items) - most
    return phrase("{shown} and {more:,} more", shown=shown, more=more) if more > 0 else shown
