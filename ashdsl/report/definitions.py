"""What a spec itself says of its metrics and studies: their formulas and comments."""

from __future__ import annotations

import itertools
import re
from typing import NamedTuple

from ashdsl.diagnostics import Span
from ashdsl.model.spec import Metric, Study


class Definition(NamedTuple):
    name: str
    formula: str
    """From after the name, so with its rows."""
    comment: str


def define(study: Study, metric: Metric) -> Definition:
    """The comments are those of the metric and of its thresholds."""
    source, end = metric.span.source, metric.formula.span.end
    tail = re.match(r"[\s)]*\)|", source.text[end:])
    whole = Span(source, metric.span.end, end + (tail.end() if tail else 0))
    lines = [re.sub(r'("(?:[^"\\]|\\.)*")|#.*', r"\1", line) for line in whole.text.splitlines()]
    comments = [
        comment_at(span) for span in (whole, *(t.span for t in study.thresholds if t.metric == metric.name))
    ]
    formula = " ".join(" ".join(lines).split()).replace("( ", "(")
    return Definition(
        metric.name, formula if formula[:1] == "(" else f" {formula}", " · ".join(filter(None, comments))
    )


def comment_at(span: Span) -> str:
    """The comment lines just above it, if it begins its line, and the one that ends its last line."""
    source = span.source
    is_first = not re.search("[;{}]", source.line_text(span.line)[: span.column - 1])
    above = (source.line_text(line).strip() for line in range(span.line - 1 if is_first else 0, 0, -1))
    lines = list(itertools.takewhile(lambda line: line.startswith("#"), above))[::-1]
    lines += re.findall(r"\A[ \t;{]*(#.*)", source.text[span.end :])
    # A ruled line heads a part of the file, `@` starts a translation, and `meant:` is for the checker.
    return " ".join(
        line.lstrip("# ") for line in lines if not re.match(r"#\s*(@|meant\s*[:：]|[-=]{3}|$)", line)
    ).strip()
