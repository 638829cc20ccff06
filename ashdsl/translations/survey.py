"""Sets a spec's texts against its catalogs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final, NamedTuple

from ashdsl.diagnostics import Diagnostic, Note, Source, Span
from ashdsl.model.spec import Spec
from ashdsl.model.wording import Language, Name, Passage, Script
from ashdsl.syntax import tree
from ashdsl.syntax.marks import Mark
from ashdsl.translations.catalogs import Catalog
from ashdsl.translations.matching import Matcher
from ashdsl.translations.names import find_names
from ashdsl.translations.passages import Passages, find_passages
from ashdsl.wording.phrases import phrase

_NONCHARACTER: Final = re.compile("[\ufdd0-\ufdef]")


class Progress(NamedTuple):
    language: str
    done: int
    total: int

    def __str__(self) -> str:
        share = 100 * self.done // self.total if self.total else 100
        return phrase(
            "{language}: {done:,} of {total:,} translated ({share}%)", **self._asdict(), share=share
        )


class Survey:
    """Each part is worked out when it is first asked for."""

    def __init__(self, spec: Spec, declarations: Sequence[tree.Node], catalogs: Sequence[Catalog]) -> None:
        self.spec, self.catalogs = spec, catalogs
        self._declarations = tuple(declarations)
        places = (place for story in spec.stories for place in story.places)
        spans = (*(node.span for node in declarations), *(place.span for place in places))
        self._sources = list[Source](dict.fromkeys(span.source for span in spans))
        self._has_ink = any(story.places for story in spec.stories)

    @cached_property
    def _texts(self) -> list[tree.Text]:
        return [node for node in tree.walk(self._declarations) if isinstance(node, tree.Text)]

    @cached_property
    def _marks(self) -> dict[Span, Mark]:
        if not (self._has_ink or any(re.search(r'"[ \t]*@', source.text) for source in self._sources)):
            return {}
        return {text.span: text.mark for text in self._texts if text.mark}

    @cached_property
    def _found(self) -> Passages:
        return find_passages(self.spec, self._marks)

    @cached_property
    def passages(self) -> list[Passage]:
        """In the order of their files, a rule set's last."""
        ranks = {source: (source.name.startswith("std:"), at) for at, source in enumerate(self._sources)}
        return sorted(
            self._found.values(), key=lambda p: (ranks.get(p.span.source, (False, 0)), p.span.start)
        )

    @cached_property
    def names(self) -> dict[str, Name]:
        return find_names(self.spec)

    @cached_property
    def _matched(self) -> dict[str, tuple[Matcher, Language]]:
        return {tag: self.matched(tag) for tag in sorted({each.language for each in self.catalogs})}

    def matched(self, language: str) -> tuple[Matcher, Language]:
        matcher = Matcher(language, self.catalogs, self.passages)
        return matcher, matcher.language()

    def script(self) -> Script:
        if not (self.catalogs or self._has_ink) and all(mark.is_verbatim for mark in self._marks.values()):
            return Script()
        return Script(
            self._found, {tag: language for tag, (_, language) in self._matched.items()}, self._has_ink
        )

    def errors(self) -> Iterator[Diagnostic]:
        for source in self._sources if self.catalogs or self._marks or self._has_ink else ():
            if found := _NONCHARACTER.search(source.text):
                message = phrase(
                    "U+{code:X} is no character, and translations have their own use for it.",
                    code=ord(found[0]),
                )
                yield Diagnostic("BAD_CHARACTER", message, Span(source, *found.span()), phrase("Delete it."))
        firsts: dict[str, Passage] = {}
        for passage in self.passages if self.catalogs or self._marks else ():
            first = firsts.setdefault(passage.id, passage)
            if first.text != passage.text and (mark := self._marks.get(passage.span)):
                message = phrase("Two different texts have the id `{id}`.", id=passage.id)
                fix = phrase("Take the id off the newer one, or give it another.")
                yield Diagnostic(
                    "DUPLICATE", message, mark.span, fix, notes=(Note(phrase("the other"), first.span),)
                )

    def warnings(self) -> list[Diagnostic]:
        if all(each.is_of_rule_set for each in self.catalogs):
            return []
        written = {text.span.text[1:-1] for text in self._texts}
        found = (
            warning
            for matcher, _ in self._matched.values()
            for warning in (*matcher.warnings, *matcher.orphans(self.names, written))
        )
        return list(dict.fromkeys(found))

    def progress(self) -> list[Progress]:
        """For each language that has a PO file beside the spec."""
        return [self._progress(tag) for tag in sorted({c.language for c in self.catalogs if c.is_main})]

    def _progress(self, tag: str) -> Progress:
        matcher, _ = self._matched[tag]
        # What `pt-BR` only borrows from `pt` is yet to be translated.
        own = [each for each in matcher.catalogs if each.language == tag or each.is_of_rule_set]
        done = sum(giver in own for giver in matcher.givers.values())
        done += sum(any(name in each.names for each in own) for name in self.names)
        return Progress(tag, done, len({passage.id for passage in self.passages}) + len(self.names))
