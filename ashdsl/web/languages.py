"""The translations that the page needs beside its kernel's: names, titles, help and its own phrases."""

from __future__ import annotations

from ashdsl.model.presentation import Insertion, Wording
from ashdsl.model.spec import Spec
from ashdsl.model.wording import Language, Pattern, Plural


def languages(spec: Spec) -> list[dict[str, object]]:
    """The fullest comes first."""
    ranked = sorted(spec.script.languages.items(), key=lambda item: -len(item[1].texts))
    return [
        {
            "tag": tag,
            "hasTexts": bool(language.texts),
            "names": list(language.names.items()),
            "titles": _titles(spec, language),
            "phrases": list(language.phrases.items()),
        }
        for tag, language in ranked
    ]


def in_each_language(spec: Spec, wording: Wording) -> list[tuple[str, str]]:
    """By their tags, and as it is written under an empty one."""
    passage = spec.script.passages.get(wording)
    patterns = {tag: each.texts.get(passage.key) for tag, each in spec.script.languages.items() if passage}
    tunables = [part.tunable for part in wording.parts if isinstance(part, Insertion)]

    def spelt(pattern: Pattern) -> str:
        return "".join(map(spell, pattern))

    def spell(part: str | int | Plural) -> str:
        if isinstance(part, Plural):
            inserted = tunables[part.hole : part.hole + 1]
            return spelt(part.form_for(next((t.value for t in spec.tunables if t.name in inserted), None)))
        return part if isinstance(part, str) else f"{{{tunables[part]}}}"

    return [("", wording.text), *((tag, spelt(each)) for tag, each in patterns.items() if each is not None)]


def _titles(spec: Spec, language: Language) -> list[tuple[str, str]]:
    passages = ((d.name, spec.script.passages.get(d)) for kind in spec.kinds for d in kind.designs)
    return [
        (name, "".join(map(str, language.texts[passage.key])))
        for name, passage in passages
        if passage and passage.key in language.texts
    ]
