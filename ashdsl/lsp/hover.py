"""What the editor shows for the word under the pointer, in Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from ashdsl import builtins
from ashdsl.check.report import Reference, holds
from ashdsl.diagnostics import EXCERPT_WIDTH, InputError, Source, Span
from ashdsl.lsp.project import Analysis, path_of
from ashdsl.pipeline.storage.layout import METRICS, generated_folder
from ashdsl.pipeline.storage.metrics_file import read_metrics
from ashdsl.syntax import tree
from ashdsl.syntax.forms import AREAS, FORMS, PARTS, PIECE_SHAPES, SHAPES
from ashdsl.syntax.parser import parse
from ashdsl.wording.phrases import joined, phrase, spelled, strerror

BUILT_INS = builtins.FUNCTIONS | builtins.LOOKUPS | builtins.QUERIES | builtins.AGGREGATES
MOST_ROWS = 12


def hover(analyses: list[Analysis], source: Source, offset: int) -> tuple[Span, str] | None:
    for analysis in analyses:
        for reference in analysis.references_at(path_of(source), offset):
            return reference.span, joined("\n\n", *_describe(analysis, reference))
    parsed, here = parse(source), Span(source, offset, offset)
    for node in tree.walk(parsed.declarations):
        match node:
            case tree.Call(callee=tree.Name(span, name)) if name in BUILT_INS and holds(span, here):
                return span, joined("\n\n", _code(BUILT_INS[name].usage), BUILT_INS[name].meaning)
        for word, meanings in _table_words(node):
            if word and word.text in meanings and holds(word.span, here):
                return word.span, meanings[word.text]
    for token in parsed.tokens:
        if token.start <= offset <= token.end and token.text in FORMS and token.type != "NAME":
            return token.span, phrase(
                "`{usage}`\n\nIt stands {home}.", usage=FORMS[token.text].usage, home=FORMS[token.text].home
            )
    return None


def _table_words(node: tree.Node) -> list[tuple[tree.Name | None, dict[str, str]]]:
    match node:
        case tree.Area():
            return [(node.word, AREAS)]
        case tree.Placing():
            return [(node.shape, SHAPES)]
        case tree.Look():
            return [(node.shape, PIECE_SHAPES), *((part.word, PARTS) for part in node.parts)]
    return []


def _describe(analysis: Analysis, reference: Reference) -> Iterator[str]:
    yield _code(reference.symbol.hover)
    declaration = reference.declaration
    if declaration is None:
        yield phrase("Built in.")
        return
    if reference.symbol.role == "metric":
        yield from _last_built(analysis, declaration, reference.symbol.name)
    if reference.symbol.role == "param" and (spec := analysis.checked.spec):
        values = (each.value for each in spec.tunables if each.name == f"params.{reference.symbol.name}")
        yield from (
            phrase("In {name} it is **{shown}**.", name=_plain(analysis.root.name), shown=_shown(value))
            for value in values
        )
    if reference.symbol.role != "local" and declaration != reference.span:
        yield phrase("{name}, line {line}:", name=_plain(declaration.source.name), line=declaration.line)
        yield _code(_with_comment(declaration))


def _shown(value: object) -> str:
    return str(value).lower() if value is None or isinstance(value, bool) else _plain(str(value))


def _with_comment(declaration: Span) -> str:
    """The declaration's line, under the comment that stands just above it."""
    source, first = declaration.source, declaration.line
    while first > 1 and source.line_text(first - 1).lstrip().startswith("#"):
        first -= 1
    lines = (source.line_text(line).strip() for line in range(first, declaration.line + 1))
    return "\n".join(re.sub(r" {3,}#", "  #", line)[: 2 * EXCERPT_WIDTH] for line in lines)


def _last_built(analysis: Analysis, declaration: Span, metric: str) -> Iterator[str]:
    nodes = (node.declaration if isinstance(node, tree.Amend) else node for node in analysis.sources.readable)
    studies = [
        node.name.text for node in nodes if isinstance(node, tree.Study) and holds(node.span, declaration)
    ]
    files = (generated_folder(spec) / METRICS for spec in (path_of(declaration.source), analysis.root))
    file: Path | None = next((file for file in files if file.is_file()), None)
    try:
        table = read_metrics(file.read_bytes(), str(file), "") if file else {}
    except (InputError, OSError) as error:
        reason = error.diagnostics[0].message if isinstance(error, InputError) else strerror(error)
        yield phrase(
            "`{metrics}` cannot be read. {reason}", metrics=METRICS, reason=spelled(_plain(reason), reason)
        )
        return
    rows = [
        (name, phrase("blank") if entry.value is None else entry.value, entry.threshold)
        for (study, name), entry in table.items()
        if study in studies and name.partition("[")[0] == metric
    ]
    if not rows:
        yield phrase("Not built yet: run `ashdsl build`.")
    elif rows[0][0] == metric:
        yield phrase("Last built: **{rows}**", rows=rows[0][1]) + (
            phrase(" (threshold {rows})", rows=_plain(rows[0][2])) if rows[0][2] else ""
        )
    else:
        lines = [
            phrase("- {name}: **{value}**", name=_plain(name), value=value)
            for name, value, _ in rows[:MOST_ROWS]
        ]
        more = [phrase("- and {number} more", number=len(rows) - MOST_ROWS)] if len(rows) > MOST_ROWS else []
        yield joined("\n", phrase("Last built:"), *lines, *more)


def _code(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return joined("\n", f"{fence}ash", text, fence)


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<&]", r"\\\g<0>", text)
