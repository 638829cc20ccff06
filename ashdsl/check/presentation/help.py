"""`help { … }`: a game's title, its rules, and what its words mean."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from itertools import chain

from ashdsl.check.code.expressions import Expressions
from ashdsl.check.context import Context
from ashdsl.check.declarations.first_values import is_fixed_text
from ashdsl.check.placeholders import ERROR
from ashdsl.check.presentation.lines import if_it_fits, is_of_rule_set, shown_items
from ashdsl.check.report import Report, Symbol
from ashdsl.diagnostics import nearest, quoted
from ashdsl.model import code, spec
from ashdsl.model.presentation import Help, Insertion, Meaning, Wording
from ashdsl.model.types import TEXT
from ashdsl.syntax import tree
from ashdsl.syntax.mending import shorten
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase


def check_help(
    context: Context, nodes: Collection[tree.Node], checked: spec.Spec, given: Mapping[str, Symbol]
) -> Help:
    """The spec's own paragraphs come before a rule set's, and its title and meanings replace theirs.

    `given` has the names that only `show` or `table` gives.
    """
    blocks = sorted(only(nodes, tree.Help), key=is_of_rule_set)
    if not blocks:
        return Help()
    report, lines = context.report, [line for block in blocks for line in block.lines]
    unread = [slot for slot in context.slots if not slot.read]
    words = partial(_wording, context)
    title = _title(report, only(lines, tree.Field))
    symbols, meanings = _explainable(context, checked, given), dict[str, tuple[tree.Meaning, Meaning]]()
    for node in only(lines, tree.Meaning):
        if term := if_it_fits(report, partial(_term, report, symbols), node):
            first, _ = meanings.setdefault(term, (node, Meaning(term, words(node.text))))
            if first is not node and not is_of_rule_set(node):
                report.repeated(phrase("The meaning of `{term}`", term=term), node.term.span, first.term.span)
    paragraphs = tuple(map(words, only(lines, tree.Text)))
    explained = tuple(each for _, each in meanings.values())
    found = Help(words(title) if title else None, paragraphs, explained)
    # A number that the rules only speak of is the more surely a slip.
    for slot in unread:
        slot.read = False
    return found


def _title(report: Report, fields: Iterable[tree.Field]) -> tree.Text | None:
    title: tree.Text | None = None
    for field in fields:
        if field.name.text != "title":
            fix = phrase('To say what it means, write `{name}: "…"`.', name=field.name.text)
            fix = phrase("Did you mean `title`?") if nearest(field.name.text, ["title"]) else fix
            report.error("UNKNOWN_NAME", field.name.span, phrase("Only `title` is set with `=` here."), fix)
        elif not isinstance(field.value, tree.Text):
            fix = phrase(
                'Put it in quotes: `title = "{names}"`.',
                names=shorten(" ".join(field.value.span.text.split())),
            )
            report.error("WRONG_TYPE", field.value.span, phrase("A title is a text."), fix)
        elif title is None:
            title = field.value
        elif not is_of_rule_set(field):
            report.repeated("`title`", field.span, title.span)
    return title


def _explainable(
    context: Context, checked: spec.Spec, given: Mapping[str, Symbol]
) -> dict[str, Symbol | None]:
    """Every name that the page can show. A word of the language, such as `suit`, has no symbol."""
    faces = (name for kind in checked.kinds for name, _ in kind.face)
    return {
        **dict.fromkeys(
            chain((item.label for item in shown_items(checked) if item.label.isidentifier()), faces)
        ),
        **{offers[0].symbol.name: offers[0].symbol for offers in context.offers.values()},
        **{name: slot for kind in context.kinds.values() for name, slot in kind.fields.items()},
        **{name: symbol for name, symbol in context.values.items() if symbol.span},
        **given,
    }


def _term(report: Report, symbols: Mapping[str, Symbol | None], meaning: tree.Meaning) -> str:
    node = meaning.term
    if isinstance(node, tree.Text):
        if not (node.parts and is_fixed_text(node)):
            fix = phrase("Write it as the texts of the pieces do.")
            report.error("WRONG_TYPE", node.span, phrase("A keyword is a word or two, with no `{…}`."), fix)
        return "".join(part for part in node.parts if isinstance(part, str))
    if symbol := symbols.get(node.text):
        report.refer(node, symbol)
    elif node.text == "title":
        report.error(
            "UNKNOWN_NAME", meaning.span, phrase("The title is set with `=`."), phrase('Write `title = "…"`.')
        )
    elif node.text not in symbols:
        fix = phrase('For a word in the texts of the pieces, write it in quotes: `"{node}"`.', node=node.text)
        # A keyword with no quotes is likelier than a slip in the first letter.
        alike = (name for name in symbols if name[0].casefold() == node.text[0].casefold())
        report.unknown(
            node, phrase("Nothing that a player sees is called `{node}`.", node=node.text), alike, fix
        )
    return node.text


def _wording(context: Context, node: tree.Text) -> Wording:
    parts = (p if isinstance(p, str) else Insertion(_tunable(context, p), p.span.text) for p in node.parts)
    return Wording(node.span, tuple(parts))


def _tunable(context: Context, node: tree.Expr) -> str:
    """The page fills it in, so that the rules stay true when the designer's panel changes a number."""
    match value := Expressions(context, observer=True).pure("`help`", node):
        case code.ParamRef():
            return value.name
        case code.Member(piece=code.Literal(value=str(design)), role="stat" | "var") if value.type != TEXT:
            return f"{design}.{value.name}"
    if value.type != ERROR:
        fix = phrase("Insert a param, as `{params.NAME}`, or a design's stat. A param can have a formula.")
        context.report.error(
            "NOT_TUNABLE", node.span, phrase("`help` cannot insert {code}.", code=quoted(node.span)), fix
        )
    return ""
