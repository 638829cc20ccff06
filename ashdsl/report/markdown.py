"""Pages as GitHub-flavoured Markdown, ready for a pull request."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from ashdsl.analysis.result import Notice, Result, counted, folded
from ashdsl.report.layouts import lay_out
from ashdsl.report.page import Link, Table, cell_text
from ashdsl.report.terminal import printable
from ashdsl.wording.language import said
from ashdsl.wording.phrases import phrase

# GitHub drops the whole of a job's summary that passes 1 MiB.
TABLE_BYTES, NOTE_BYTES, REMARK_BYTES = 600_000, 50_000, 250_000

# An underscore inside a word starts no emphasis, and names are full of them.
MARKUP = re.compile(r"[\\`*\[\]|~$#@!]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=www)\.|:(?=//)")


def escape(text: str) -> str:
    text = MARKUP.sub(r"\\\g<0>", printable(text))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def to_markdown(result: Result) -> str:
    page = lay_out(result)
    blocks = [
        f"### {escape(page.title)}" if page.title else "",
        _within(NOTE_BYTES, [escape(page.caption)], "more line"),
    ]
    for table in page.tables:
        title = f"**{escape(table.title)}**" if table.title else ""
        blocks += [title, _within(TABLE_BYTES // len(page.tables), _table(table), "more row")]
    blocks.append(_within(NOTE_BYTES, [f"{_sentence(note)}\n" for note in page.notes], "more note").rstrip())
    remarks = [_remark(f"**{failure.code}**", Notice.of(failure)) for failure in result.failures]
    remarks += [_remark(f"`{notice.code}`", notice) for notice in folded(result.warnings)]
    blocks.append(_within(REMARK_BYTES, remarks, "more remark"))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _within(budget: int, lines: Sequence[str], noun: str) -> str:
    """As many of the first lines as fit in that many bytes."""
    sizes = itertools.accumulate(len(line.encode(errors="replace")) + 1 for line in lines)
    kept = sum(size <= budget for size in sizes)
    rest = said(phrase("\nAnd {more}; `--format json` has them all.", more=counted(len(lines) - kept, noun)))
    return "\n".join([*lines[:kept], *([rest] if kept < len(lines) else [])])


def _remark(label: str, notice: Notice) -> str:
    place = phrase(" at {place}", place=escape(str(notice.place))) if notice.place else ""
    fix = phrase("\n  - Fix: {fix}", fix=_sentence(notice.fix)) if notice.fix else ""
    return said(
        phrase(
            "- {label}{place}: {message}{fix}",
            label=label,
            place=place,
            message=_sentence(notice.message),
            fix=fix,
        )
    )


def _sentence(text: str) -> str:
    """A plain name or command in backticks stays code."""
    parts = re.split(r"(`[\w.,-][\w., -]*`)", said(text))
    return "".join(part if index % 2 else escape(part) for index, part in enumerate(parts))


def _table(table: Table) -> list[str]:
    rule = ["--:" if table.is_numeric(column) else "---" for column in range(len(table.headers))]
    lines: list[Iterable[str]] = [map(escape, table.headers), rule, *(map(_cell, row) for row in table.rows)]
    return [f"| {' | '.join(line)} |" for line in lines]


def _cell(value: object) -> str:
    if isinstance(value, Link):
        return f"[{said(phrase('open'))}]({quote(value, safe='/#&=+%')})"
    text = cell_text(value)
    if text == "CROSS":
        return "**CROSS**"
    return text if re.fullmatch(r"[-+0-9. ]*", text) else escape(text)
