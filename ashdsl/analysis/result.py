"""What a command found, in the one shape that every format prints."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ashdsl.diagnostics import Diagnostic, Span
from ashdsl.wording.phrases import joined, number_of, phrase, spelled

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
        return {"code": self.code, "message": self.message, **self.details, **where, **fix}


def folded(notices: Sequence[Notice]) -> list[Notice]:
    groups: dict[object, list[Notice]] = {}
    for index, notice in enumerate(notices):
        if not notice.is_quiet:
            groups.setdefault(notice.gist or index, []).append(notice)
    return [_fold(group) if len(group) > 1 else group[0] for group in groups.values()]


def _fold(group: Sequence[Notice]) -> Notice:
    items = listed([notice.item for notice in group], MOST_FOLDED)
    return replace(group[0], message=phrase("{gist} {items}.", gist=group[0].gist, items=items))


@dataclass
class Result:
    kind: str
    """`run`, `study`, `loop`, `sweep`, `loop sweep`, `rounds`, `tournament`, `impact`, or a command."""
    name: str
    columns: Sequence[str] = ()
    """The keys of a row that CSV has. JSON has them all."""
    rows: list[Row] = field(default_factory=list)
    summary: dict[str, Any] = field(default_factory=dict)
    caption: str = ""
    """What was measured: the entry, the policy and the runs."""
    notes: list[str] = field(default_factory=list)
    """Sentences under the table, which say in words what `summary` holds."""
    warnings: list[Notice] = field(default_factory=list)
    failures: list[Diagnostic] = field(default_factory=list)
    """Any of these makes the exit code 1."""

    def json(self) -> dict[str, Any]:
        # The round trip leaves no Phrase or tuple, so that the Python API gives only JSON's own types.
        found = {
            "format": JSON_FORMAT,
            "kind": self.kind,
            "name": self.name,
            "rows": self.rows,
            "summary": self.summary,
            "warnings": [notice.json() for notice in self.warnings],
            "errors": [Notice.of(failure).json() for failure in self.failures],
        }
        return dict(json.loads(json.dumps(found)))


def json_of_all(results: Sequence[Result]) -> dict[str, Any]:
    return {"format": JSON_FORMAT, "results": {result.name: result.json() for result in results}}


def counted(count: int, noun: str) -> str:
    return spelled(
        f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('ch') else 's'}",
        number_of(count, noun),
    )


def setting_text(value: object) -> str:
    """A tunable's value as a spec writes it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def listed(items: Sequence[object], most: int = 12) -> str:
    shown, more = joined(", ", *items[:most]), len(items) - most
    return phrase("{shown} and {more:,} more", shown=shown, more=more) if more > 0 else shown
