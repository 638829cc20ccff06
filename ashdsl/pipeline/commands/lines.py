"""The files that `ashdsl lines` writes: PO files, and specs with their ids."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ashdsl.analysis.result import counted
from ashdsl.diagnostics import Diagnostic, InputError, Source
from ashdsl.model.wording import Passage
from ashdsl.pipeline.storage.files import require_writable, shown_path
from ashdsl.syntax.formatter import format_source
from ashdsl.syntax.source import encode_like
from ashdsl.translations.languages import is_known, language_tag
from ashdsl.translations.survey import Survey
from ashdsl.translations.updating import updated
from ashdsl.web.phrases import page_phrases
from ashdsl.wording.phrases import clauses, phrase


class Written(NamedTuple):
    path: Path
    data: bytes | None
    """None if the file is as it should be."""
    news: str


def choose_languages(survey: Survey, given: Sequence[str]) -> list[str]:
    """By default, those that have a PO file."""
    known = list(dict.fromkeys(each.language for each in survey.catalogs if each.is_main))
    tags = []
    for written in given:
        if not ((tag := language_tag(written)) and (tag in known or is_known(tag))):
            fix = phrase("Give a tag such as `zh`, `zh-TW`, `ja`, `de` or `pt-BR`.")
            raise InputError(
                Diagnostic(
                    "UNKNOWN_LANGUAGE",
                    phrase("{written!r} is no language's tag.", written=written),
                    "--language",
                    fix,
                )
            )
        tags.append(tag)
    return list(dict.fromkeys(tags)) or known


def po_file(survey: Survey, spec: Path, language: str, *, with_page: bool) -> Written:
    old = next((each for each in survey.catalogs if each.is_main and each.language == language), None)
    path = Path(old.source.path) if old else spec.with_name(f"{spec.stem}.{language}.po")
    require_writable(path)
    has_page = with_page or bool(old and 'msgctxt "page:' in old.source.text)
    update = updated(survey, language, old.source if old else None, page_phrases() if has_page else {})
    data = path.read_bytes() if old else b""
    # gettext refuses a byte order mark, which Notepad adds.
    is_plain = not data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not update.is_changed and is_plain:
        return Written(path, None, phrase("{path} is up to date.", path=shown_path(path)))
    line_end = "\r\n" if b"\r\n" in data.replace(b"\0", b"") else "\n"
    counts = {
        phrase("{number:,} new"): update.new,
        phrase("{number:,} to review"): update.reworded,
        phrase("{number:,} set aside"): update.retired,
    }
    changes = clauses(*(phrase(what, number=count) for what, count in counts.items() if count))
    other = phrase("places and notes") if update.is_changed else phrase("now in plain UTF-8")
    news = phrase("Wrote {path}: {news}.", path=shown_path(path), news=changes or other)
    return Written(path, update.text.replace("\n", line_end).encode(), news)


def with_ids(passages: Iterable[Passage]) -> Iterator[Written]:
    places: dict[Source, dict[int, str]] = {}
    for each in passages:
        if each.id_goes_at is not None and not each.span.source.name.startswith("std:"):
            places.setdefault(each.span.source, {})[each.id_goes_at] = (
                each.id if each.tags else f" @{each.id}"
            )
    for source, ids in places.items():
        cuts = [0, *sorted(ids), len(source.text)]
        text = "".join(ids.get(at, "") + source.text[at:end] for at, end in pairwise(cuts))
        if format_source(source) == source.text:
            text = format_source(Source(source.path, text))
        path = Path(source.path)
        news = phrase("Wrote {ids} into {path}.", ids=counted(len(ids), "id"), path=shown_path(path))
        yield Written(path, encode_like(text, path.read_bytes(), source.path, row_by_row=True), news)
