"""Makes click give its help and its usage errors in Chinese."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable
from typing import IO

import click

from ashdsl.diagnostics import display_width
from ashdsl.wording.language import language, said
from ashdsl.wording.phrases import phrase


def install() -> None:
    """click asks gettext, which would need a compiled catalogue and knows nothing of ASHDSL_LANG."""
    for module in (click.core, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=_translated, ngettext=_translated_plural)
    click.Context.formatter_class = Formatter
    vars(click.exceptions).update(echo=_echo_error)


def _echo_error(message: str, file: IO[str] | None = None, color: bool | None = None) -> None:
    """click adds a full stop, and a space between sentences, outside what it has translated."""
    if language() != "en":
        message = re.sub(r"(?<=')\.$", "。", message).replace("。 ", "。")
    click.echo(message, file=file, color=color)


def _translated(text: str) -> str:
    return said(phrase(text))


def _translated_plural(one: str, many: str, count: int) -> str:
    """Chinese has no plural, so the translation of either form will do."""
    english = one if count == 1 else many
    return next((found for key in (english, one) if (found := _translated(key)) != key), english)


def paragraphs(text: str) -> list[str]:
    return [" ".join(part.split()) for part in inspect.cleandoc(text).split("\n\n")]


def _wrapped(text: str, width: int) -> list[str]:
    """click counts a wide character as one column, and breaks lines only at spaces."""
    lines = [""]
    for word in re.findall(r" *（?(?:[!-~]+|\S)[，。：；、）]*", text):
        if lines[-1] and display_width(lines[-1] + word) > width:
            lines.append(word.lstrip())
        else:
            lines[-1] += word
    return lines


class Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        args = re.sub(r"\[OPTIONS\]|COMMAND \[ARGS\]\.\.\.", lambda word: _translated(word[0]), args)
        super().write_usage(prog, args, prefix if language() == "en" else said(phrase("Usage:")))

    def write_heading(self, heading: str) -> None:
        if language() == "en":
            return super().write_heading(heading)
        self.write(f"{' ' * self.current_indent}{_translated(heading)}：\n")

    def write_text(self, text: str) -> None:
        if language() == "en":
            return super().write_text(text)
        for number, paragraph in enumerate(paragraphs(text)):
            self.write("\n" if number else "")
            for line in _wrapped(_translated(paragraph), self.width - self.current_indent):
                self.write(f"{' ' * self.current_indent}{line}\n")

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        if language() == "en":
            return super().write_dl(rows, col_max, col_spacing)
        rows = [
            (re.sub("INTEGER( RANGE)?", lambda word: _translated(word[0]), term), text) for term, text in rows
        ]
        column = (
            self.current_indent + min(max(display_width(term) for term, _ in rows), col_max) + col_spacing
        )
        for term, text in rows:
            meaning, bracket, extra = text.partition("  [")
            lines = _wrapped(_translated(meaning) + bracket + extra, max(self.width - column, 10))
            head = " " * self.current_indent + term
            if display_width(head) + col_spacing > column and text:
                lines.insert(0, "")
            for line in lines:
                self.write((head + " " * (column - display_width(head)) + line).rstrip() + "\n")
                head = ""
