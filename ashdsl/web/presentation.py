"""What the spec's `table` and `help` tell the page. `looks.py` guesses whatever they leave unsaid."""

from __future__ import annotations

from collections.abc import Mapping

from ashdsl.model.presentation import Picture, Wording
from ashdsl.model.spec import Spec


def presentation(spec: Spec, pictures: Mapping[Picture, str]) -> dict[str, object]:
    images = {address: at for at, address in enumerate(dict.fromkeys(pictures.values()))}
    return {
        "placings": [
            {
                "area": placing.area,
                "names": placing.names,
                "shape": placing.shape,
                "clicks": [{"name": click.command, "argument": click.argument} for click in placing.clicks],
            }
            for placing in spec.table.placings
        ],
        "pictures": [(f"{each.role} {each.name}", images[address]) for each, address in pictures.items()],
        "images": list(images),
        "title": spec.help.title and _wording(spec.help.title),
        "paragraphs": list(map(_wording, spec.help.paragraphs)),
        "meanings": [(meaning.term, _wording(meaning.wording)) for meaning in spec.help.meanings],
    }


def _wording(wording: Wording) -> list[str]:
    """As it is written, and then as it is shown, if that differs."""
    return list(dict.fromkeys((wording.written, wording.text)))
