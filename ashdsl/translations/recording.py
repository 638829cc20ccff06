"""The script from which actors record a spec's lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from ashdsl.model.wording import Passage, Pattern, Plural
from ashdsl.translations.comments import comment_above
from ashdsl.translations.passages import numbered_insertions
from ashdsl.translations.survey import Survey

WIDTHS: Final = {"id": 14, "speaker": 14, "text": 60, "tags": 18, "comment": 36, "place": 22, "file": 20}


def script_rows(survey: Survey, languages: Sequence[str]) -> Iterator[Sequence[str]]:
    """The header, and then each line that is said or has tags. An id has one row for each speaker."""
    translations = [survey.matched(tag)[1].texts for tag in languages]
    yield [*WIDTHS, *languages]
    voiced: dict[tuple[str, str | None], Passage] = {}
    for each in _voiced(survey.passages):
        voiced.setdefault((each.id, each.speaker), each)
    for each in voiced.values():
        file, tags = f"{each.span.source.name}:{each.span.line}", ", ".join(each.tags)
        others = (_spelt(texts.get(each.key, ()), each) for texts in translations)
        yield [
            each.id,
            each.speaker or "",
            each.text,
            tags,
            "\n".join(filter(None, (comment_above(each.span), *numbered_insertions(each)))),
            each.place,
            file,
            *others,
        ]


def _voiced(passages: Sequence[Passage]) -> Iterator[Passage]:
    """A text inside a line's insertion is said too, by that line's speaker."""
    line: Passage | None = None
    for each in passages:
        if line and each.span.source is line.span.source and each.span.end <= line.span.end:
            yield each._replace(speaker=line.speaker)
        elif each.role == "line" or each.tags:
            line = each
            yield each


def _spelt(pattern: Pattern, passage: Passage) -> str:
    def spell(part: str | int | Plural) -> str:
        if isinstance(part, Plural):
            forms = " / ".join(dict.fromkeys(_spelt(form, passage) for form in part.forms))
            return forms if len(pattern) == 1 else f"[{forms}]"
        return part if isinstance(part, str) else f"{{{passage.holes[part].name}}}"

    return "".join(map(spell, pattern))
