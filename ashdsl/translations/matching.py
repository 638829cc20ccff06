"""Finds each passage's translation in each language, and what is wrong with it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from ashdsl.diagnostics import Diagnostic, listed
from ashdsl.model.wording import Hole, Language, Passage, Pattern
from ashdsl.syntax.marks import without_marks
from ashdsl.translations.catalogs import Catalog, Entry
from ashdsl.translations.languages import lineage
from ashdsl.translations.passages import HELP
from ashdsl.translations.patterns import Misfit, PatternReader
from ashdsl.wording.phrases import phrase

_PART_OF_STATE = re.compile(r"\w+(\.\w+|\[[\w,]+\])+")
_UPDATE = phrase("Run `ashdsl lines` to bring the file up to date, and then review the translation.")


def spellings(passage: Passage) -> list[str]:
    """A comment has the text as the spec has it, and a PO file as a translator does."""
    written = re.sub(r'^\(*"|"\)*$', "", passage.span.text) if passage.role != "title" else ""
    return list(
        dict.fromkeys(
            filter(None, (passage.text, written, without_marks(written), passage.text.replace('"', '\\"')))
        )
    )


class Matcher:
    """For one language. Earlier catalogs win."""

    def __init__(self, language: str, catalogs: Sequence[Catalog], passages: Iterable[Passage]) -> None:
        self.catalogs = [each for tag in lineage(language) for each in catalogs if each.language == tag]
        self.warnings: list[Diagnostic] = []
        self.givers: dict[str, Catalog] = {}
        """By a passage's id, the catalog that translates it."""
        self._passages = list(passages)
        self._met: set[Entry] = set()
        self._heirs: dict[Entry, str] = {}
        """By an entry whose id is gone, the id that first took it by its words."""

    def language(self) -> Language:
        texts: dict[str, Pattern] = {}
        for passage in self._passages:
            for catalog in self.catalogs:
                if (pattern := self._translation(passage, catalog)) is not None:
                    texts.setdefault(passage.key, pattern)
                    self.givers.setdefault(passage.id, catalog)
        names = {name: text for each in reversed(self.catalogs) for name, text in each.names.items()}
        phrases = {key: text for each in reversed(self.catalogs) for key, text in each.phrases.items()}
        return Language(texts, names, phrases)

    def orphans(self, names: Collection[str], written: Collection[str]) -> Iterator[Diagnostic]:
        """After `language`. `written` are all the texts between quotes, those of variants too."""
        for catalog in (each for each in self.catalogs if each.is_main or each.is_comments):
            for entry in () if catalog.is_of_rule_set else catalog.entries:
                is_known = entry.original in names or _PART_OF_STATE.fullmatch(entry.original)
                is_name = entry.is_bare or (entry.may_be_name and is_known)
                if entry.may_be_text and not (is_name or entry in self._met or entry.original in written):
                    fix = phrase("Quote the text as the spec has it now.") if catalog.is_comments else _UPDATE
                    yield _warning("STALE_TRANSLATION", phrase("The spec has no such text now."), entry, fix)

    @cached_property
    def _ids(self) -> set[str]:
        return {passage.id for passage in self._passages}

    def _entry(self, passage: Passage, catalog: Catalog) -> Entry | None:
        """By its id; or else by its words, unless those are another passage's."""
        alike = [each for text in spellings(passage) for each in catalog.by_original.get(text, ())]
        self._met.update(alike)
        own = (each for each in alike if each.context == passage.id)
        if found := next(own, None) or catalog.by_id.get(passage.id):
            return found
        free = [each for each in alike if each.context not in self._ids]
        # Equal words may differ in translation, so entries go to their texts in order, as in `lines`.
        orphans = (each for each in reversed(free) if each.context)
        heired = (each for each in orphans if self._heirs.setdefault(each, passage.id) == passage.id)
        return next(heired, None) or next(iter(free), None)

    def _translation(self, passage: Passage, catalog: Catalog) -> Pattern | None:
        if not (entry := self._entry(passage, catalog)):
            return None
        self._met.add(entry)
        # Nobody can mend a rule set's files, and `amend` may have replaced what they translate.
        warn = list[Diagnostic]().append if catalog.is_of_rule_set else self.warnings.append
        if entry.original not in spellings(passage):
            message = phrase(
                "`{id}` has been reworded since this was translated, so it is not used.", id=passage.id
            )
            warn(_warning("STALE_TRANSLATION", message, entry, _UPDATE))
            return None
        if entry.is_fuzzy:
            message = phrase("This translation is marked for review, so it is not used.")
            fix = phrase("Check it against the original, and remove its `fuzzy` flag: in Poedit, Needs work.")
            if not all(entry.forms):
                message = phrase("This translation lacks a plural form, so it is not used.")
                fix = phrase("Fill in each form.")
            warn(_warning("STALE_TRANSLATION", message, entry, fix))
            return None
        reader = PatternReader(holes_for(passage, entry.forms), catalog)
        try:
            pattern = reader.read(entry.forms)
        except Misfit as misfit:
            warn(
                _warning(
                    "WRONG_INSERTIONS",
                    phrase("{message} It is not used.", message=misfit.message),
                    entry,
                    misfit.fix,
                )
            )
            return None
        if missing := reader.left_out:
            fix = phrase("Put it in. To do without it, write `{blank}`.", blank=missing[0][:-1] + "|}")
            if re.search("[｛｝]", "".join(entry.forms)):
                fix = phrase("Full-width braces insert nothing. Write `{plain}`.", plain=missing[0])
            warn(
                _warning(
                    "WRONG_INSERTIONS",
                    phrase("This leaves out {missing}.", missing=listed(missing, "and")),
                    entry,
                    fix,
                )
            )
        return _with_tunables(pattern, holes_for(passage, entry.forms), len(passage.holes))


def holes_for(passage: Passage, forms: Iterable[str]) -> list[Hole]:
    """A translation of `help` may insert any param, since the page fills those in."""
    more = re.findall(r"\{\s*(params\.\w+)\s*\}", "".join(forms)) if passage.role == HELP else []
    return [*passage.holes, *(Hole(name, name, is_optional=True) for name in more)]


def _with_tunables(pattern: Pattern, holes: Sequence[Hole], own: int) -> Pattern:
    return tuple(f"{{{holes[p].name}}}" if isinstance(p, int) and p >= own else p for p in pattern)


def _warning(code: str, message: str, entry: Entry, fix: str) -> Diagnostic:
    return Diagnostic(code, message, entry.span, fix, "warning")
