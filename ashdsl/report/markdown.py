"""Pages as GitHub-flavoured Markdown, ready for a pull request."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import quote

from ashdsl.analysis.result import Notice, Result, folded
from ashdsl.report.layouts import lay_out
from ashdsl.report.page import Link, Table, cell_text
from ashdsl.report.terminal import printable

# An underscore inside a word starts no emphasis, and names are full of them.
MARKUP = re.compile(r"[\\`*\[\]|~$#@!]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=www)\.|:(?=//)")


def escape(text: str) -> str:
    text = MARKUP.sub(r"\\\g<0>", printable(text))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def to_markdown(result: Result) -> str:
    page = lay_out(result)
    blocks = [f"### {escape(page.title)}" if page.title else "", escape(page.caption)]
    for table in page.tables:
        if table.rows:
            blocks += [f"**{escape(table.title)}**" if table.title else "", _table(table)]
    blocks += map(_sentence, page.notes)
    remarks = [_remark(f"**{failure.code}**", Notice.of(failure)) for failure in result.failures]
    remarks += [_remark(f"`{notice.code}`", notice) for notice in folded(result.warnings)]
    blocks.append("\n".join(remarks))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _remark(label: str, notice: Notice) -> str:
    place = f" at {escape(str(notice.place))}" if notice.place else ""
    fix = f"\n  - Fix: {_sentence(notice.fix)}" if notice.fix else ""
    return f"- {label}{place}: {_sentence(notice.message)}{fix}"


def _sentence(text: str) -> str:
    """A plain name or command in backticks stays code."""
    parts = re.split(r"(`[\w.,-][\w., -]*`)", text)
    return "".join(part if index % 2 else escape(part) for index, part in enumerate(parts))


def _table(table: Table) -> str:
    rule = ["--:" if table.is_numeric(column) else "---" for column in range(len(table.headers))]
    lines: list[Iterable[str]] = [map(escape, table.headers), rule, *(map(_cell, row) for row in table.rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(value: object) -> str:
    if isinstance(value, Link):
        return f"[{escape(value.text)}]({quote(value.address, safe='/#&=+%')})"
    text = cell_text(value)
    if text == "CROSS":
        return "**CROSS**"
    return text if re.fullmatch(r"[-+0-9. ]*", text) else escape(text)
