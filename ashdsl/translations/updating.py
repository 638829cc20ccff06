"""Brings a PO file up to date with its spec. No translation is ever dropped."""

from __future__ import annotations

import datetime
import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

import polib

from ashdsl.diagnostics import Source, Span
from ashdsl.model.wording import Passage
from ashdsl.translations.catalogs import NAME, PAGE, Catalog
from ashdsl.translations.comments import comment_above
from ashdsl.translations.languages import Plurals, read_plural_forms, usual_plural_forms
from ashdsl.translations.matching import spellings
from ashdsl.translations.passages import HELP, numbered_insertions
from ashdsl.translations.po import FORMAT, FORMAT_HEADER, forms_of, parse_po
from ashdsl.translations.survey import Survey

LEAST_LIKENESS: Final = 0.6
"""Of a text that was reworded with no id to know it by."""
MOST_COMPARISONS: Final = 250_000
GUIDE: Final = """\
Keep each {insertion}, in any order. {n|one form|another} follows the number n,
with a word for each plural form, and {n|} leaves it out. \\{ is a plain brace."""


class _Wanted(NamedTuple):
    context: str
    original: str
    notes: list[str]
    places: list[Span]
    has_number: bool = False
    suggestion: str = ""
    """From a comment in the spec."""
    is_given: bool = False
    """A file that the spec uses has its translation, so it is listed only if this one has it too."""


class Update(NamedTuple):
    text: str
    is_changed: bool
    new: int
    reworded: int
    retired: int


def updated(survey: Survey, language: str, old: Source | None, phrases: Mapping[str, str]) -> Update:
    """`phrases` are those of the page, if the file is to list them."""
    file = parse_po(old) if old else polib.POFile(wrapwidth=0)
    before = str(file)
    plurals = _set_header(file, survey.spec.name, language)
    wanted = list(_wanted(survey, language, phrases))
    pool = _Pool(list(file))
    pairs = pool.pair(wanted)
    kept = [(each, pairs.get(at)) for at, each in enumerate(wanted) if at in pairs or not each.is_given]
    reworded = sum(1 for each, was in kept if was and was.msgid != each.original and any(forms_of(was)))
    file[:] = [_entry(each, was, plurals) for each, was in kept]
    # What no longer has a place for all its forms is kept whole, too.
    left = [*pool.left, *(was for each, was in kept if was and _loses_forms(each, was))]
    left = [each for each in left if any(forms_of(each))]
    retired = sum(not each.obsolete and not _is_lasting(each) for each in left)
    file.extend(map(_set_aside, left))
    new = sum(was is None for _, was in kept)
    text = str(file)
    return Update(text, not old or text != before, new, reworded, retired)


def _set_header(file: polib.POFile, name: str, language: str) -> Plurals:
    if not file.metadata:
        file.header = file.header or GUIDE
    usual = {
        "Project-Id-Version": name,
        "PO-Revision-Date": datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%d %H:%M+0000"),
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
    }
    file.metadata = (
        usual | file.metadata | {"Content-Type": "text/plain; charset=UTF-8", FORMAT_HEADER: FORMAT}
    )
    if not read_plural_forms(file.metadata.get("Plural-Forms", "")):
        file.metadata["Plural-Forms"] = usual_plural_forms(language)
    plurals = read_plural_forms(file.metadata["Plural-Forms"])
    assert plurals
    return plurals


def _wanted(survey: Survey, language: str, phrases: Mapping[str, str]) -> Iterator[_Wanted]:
    matcher, _ = survey.matched(language)
    own = [each for each in matcher.catalogs if each.language == language and not each.is_main]
    own += [each for each in matcher.catalogs if each.is_of_rule_set]
    comments = [each for each in own if each.is_comments and not each.is_of_rule_set]
    others = [each for each in own if each not in comments]
    twins: dict[str, list[Passage]] = {}
    for passage in survey.passages:
        twins.setdefault(passage.id, []).append(passage)
    for passage_id, (first, *rest) in twins.items():
        notes = list(dict.fromkeys(note for each in (first, *rest) for note in _notes(each)))
        has_number = first.role != HELP and any(hole.is_number for hole in first.holes)
        places, is_given = [each.span for each in (first, *rest)], matcher.givers.get(passage_id) in others
        yield _Wanted(
            passage_id, first.text, notes, places, has_number, _suggestion(first, comments), is_given
        )
    for name, (role, span) in survey.names.items():
        suggestion = next((each.names[name] for each in comments if name in each.names), "")
        is_given = not suggestion and any(name in each.names for each in others)
        yield _Wanted(NAME, name, [f"name of: {role}"], [span], False, suggestion, is_given)
    for key, phrase in phrases.items():
        yield _Wanted(PAGE + key, phrase, ["the prototype's own words"], [])


def _notes(passage: Passage) -> Iterator[str]:
    yield ", ".join(filter(None, (passage.role, passage.place)))
    if passage.speaker:
        yield f"speaker: {passage.speaker}"
    if passage.tags:
        yield f"tags: {', '.join(passage.tags)}"
    if comment := comment_above(passage.span):
        yield comment
    yield from numbered_insertions(passage)
    if len(numbers := [hole.name for hole in passage.holes if hole.is_number]) > 1 and passage.role != HELP:
        yield f"plural forms follow {{{numbers[0]}}}"


def _suggestion(passage: Passage, comments: Sequence[Catalog]) -> str:
    found = (e for each in comments for text in spellings(passage) for e in each.by_original.get(text, ()))
    text = next((entry.forms[0] for entry in found), "")
    for hole in passage.holes:
        text = text.replace(f"{{{hole.written}}}", f"{{{hole.name}}}")
    return re.sub(r"\\.", lambda escape: {'\\"': '"', "\\n": "\n"}.get(escape[0], escape[0]), text)


class _Pool:
    """The entries of the old file that are yet to be given a place."""

    def __init__(self, entries: Sequence[polib.POEntry]) -> None:
        self._entries = sorted(entries, key=lambda each: bool(each.obsolete))
        self._taken: set[int] = set()

    @property
    def left(self) -> list[polib.POEntry]:
        return [each for each in self._entries if id(each) not in self._taken]

    def pair(self, wanted: Sequence[_Wanted]) -> dict[int, polib.POEntry]:
        """By id and words, by id, by words, and then by like words."""
        exact = {(each.msgctxt, each.msgid): each for each in reversed(self._entries)}
        pairs = {at: exact[key] for at, each in enumerate(wanted) if (key := each[:2]) in exact}
        self._taken.update(map(id, pairs.values()))
        texts = [each for each in self._entries if each.msgctxt != NAME and any(forms_of(each))]
        by_id = {each.msgctxt: each for each in reversed(texts) if id(each) not in self._taken}
        by_words: dict[str, list[polib.POEntry]] = {}
        for entry in (each for each in texts if not _is_lasting(each)):
            by_words.setdefault(entry.msgid, []).append(entry)
        unplaced = []
        for at, each in enumerate(wanted):
            if at not in pairs and each.context != NAME:
                if found := by_id.get(each.context) or self._freest(by_words.get(each.original, ())):
                    pairs[at] = found
                    self._taken.add(id(found))
                elif not (each.is_given or each.suggestion):
                    unplaced.append(at)
        spare = {e.msgid: e for e in texts if id(e) not in self._taken and not (e.obsolete or _is_lasting(e))}
        for at, original in _likest({at: wanted[at].original for at in unplaced}, list(spare)):
            pairs[at] = spare[original]
            self._taken.add(id(spare[original]))
        return pairs

    def _freest(self, alike: Sequence[polib.POEntry]) -> polib.POEntry | None:
        """Equal words may differ in translation, as by the speaker's gender, so each keeps its own."""
        return min(alike, key=lambda each: (bool(each.obsolete), id(each) in self._taken), default=None)


def _likest(new: Mapping[int, str], old: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The closest pairs come first, so that a new line does not take what is a reworded one's."""
    scored = []
    for original in old if len(new) * len(old) <= MOST_COMPARISONS else ():
        matcher = difflib.SequenceMatcher(None, "", original)
        for at, text in new.items():
            matcher.set_seq1(text)
            if matcher.quick_ratio() >= LEAST_LIKENESS and (likeness := matcher.ratio()) >= LEAST_LIKENESS:
                scored.append((-likeness, at, original))
    paired: set[int | str] = set()
    for _, at, original in sorted(scored):
        if paired.isdisjoint((at, original)):
            paired |= {at, original}
            yield at, original


def _entry(wanted: _Wanted, old: polib.POEntry | None, plurals: Plurals) -> polib.POEntry:
    places = [(span.source.name, str(span.line)) for span in wanted.places]
    entry = polib.POEntry(
        msgctxt=wanted.context,
        msgid=wanted.original,
        comment="\n".join(wanted.notes),
        occurrences=list(dict.fromkeys(places)),
    )
    forms = forms_of(old) if old and any(forms_of(old)) else (wanted.suggestion,)
    is_reworded = bool(old and old.msgid != wanted.original and any(forms_of(old)))
    if old:
        entry.tcomment, entry.flags = old.tcomment, list(old.flags)
        entry.previous_msgid = old.previous_msgid if old.fuzzy else None
        if is_reworded:
            entry.flags = list(dict.fromkeys(["fuzzy", *old.flags]))
            entry.previous_msgid = entry.previous_msgid or old.msgid
    # A translation that has done without plural forms stays as it is.
    is_single = len(forms) == 1 and (plurals.forms == 1 or bool(forms[0]))
    is_single &= not (old and old.msgid_plural and any(forms_of(old)))
    if wanted.has_number and not is_single:
        entry.msgid_plural = wanted.original
        entry.msgstr_plural = {at: "".join(forms[at : at + 1]) for at in range(plurals.forms)}
    else:
        entry.msgstr = next(filter(None, forms), "")
    return entry


def _loses_forms(wanted: _Wanted, old: polib.POEntry) -> bool:
    return not wanted.has_number and len(set(forms_of(old))) > 1 and old.msgid != wanted.original


def _is_lasting(entry: polib.POEntry) -> bool:
    """A name may serve a sheet, though no player sees it."""
    return entry.msgctxt == NAME or (entry.msgctxt or "").startswith(PAGE)


def _set_aside(entry: polib.POEntry) -> polib.POEntry:
    entry.comment, entry.occurrences = "", []
    if not _is_lasting(entry):
        entry.obsolete, entry.previous_msgid, entry.previous_msgid_plural = True, None, None
    return entry
