"""The two output streams: results on stdout, all else on stderr, in any encoding."""

from __future__ import annotations

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Iterable
from typing import TextIO

import click

from ashdsl.diagnostics import Diagnostic
from ashdsl.wording.language import said

ESCAPES = "ashdsl.escapes"


def _escape(error: UnicodeError) -> tuple[str, int]:
    """JSON's escapes, so that a digest means the same on any console."""
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


codecs.register_error(ESCAPES, _escape)


def prepare() -> None:
    for name, errors in (("stdin", "replace"), ("stdout", ESCAPES), ("stderr", ESCAPES)):
        stream = getattr(sys, name)
        if stream is None:
            # It was closed, as under pythonw.
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8", errors))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def spell(text: str) -> str:
    """`text` as stdout will show it."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, ESCAPES).decode(encoding)


def show(text: str) -> None:
    """Text for a person, in the console's encoding."""
    click.echo(said(text), file=sys.stdout, nl=False, color=has_colour(sys.stdout))


def show_file(text: str) -> None:
    """CSV, Markdown or the like: UTF-8 in a file or a pipe, whatever the console's encoding."""
    if sys.stdout.isatty():
        show(text)
    else:
        click.echo(text.encode("utf-8", ESCAPES), nl=False)


def show_json(value: object) -> None:
    is_utf8 = codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"
    show(json.dumps(value, ensure_ascii=not is_utf8, indent=2 if sys.stdout.isatty() else None) + "\n")


def say(text: str, end: str = "\n") -> None:
    click.echo(said(text) + end, file=sys.stderr, nl=False, color=has_colour(sys.stderr))


def complain(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", said(diagnostic.render()))
        label = said(diagnostic.label)
        colour = "red" if diagnostic.severity == "error" else "yellow"
        say(text.replace(label, click.style(label, fg=colour, bold=True), 1))
