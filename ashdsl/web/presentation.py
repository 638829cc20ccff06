"""What the spec's `table` and `help` tell the page. `looks.py` guesses whatever they leave unsaid."""

from __future__ import annotations

from collections.abc import Mapping

from ashdsl.model.presentation import Picture
from ashdsl.model.spec import Spec
from ashdsl.web.languages import in_each_language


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
        "title": spec.help.title and in_each_language(spec, spec.help.title),
        "paragraphs": [in_each_language(spec, each) for each in spec.help.paragraphs],
        "meanings": [
            (meaning.term, in_each_language(spec, meaning.wording)) for meaning in spec.help.meanings
        ],
    }
