from pathlib import Path

from ashdsl.syntax.parser import parse
from ashdsl.syntax.source import from_text

ROOT = Path(__file__).parents[2]
SPECS = {
    path.stem: path.read_text("utf-8")
    for path in sorted([*ROOT.glob("specs/*.ash"), ROOT / "ashdsl/std/combat.ash"])
}


def parsed(text):
    return parse(from_text(text, "spec.ash"))


def shape(text):
    """The tree without its positions."""
    result = parsed(text)
    assert not result.diagnostics, result.diagnostics[0].render()
    return [repr(declaration) for declaration in result.declarations]


def in_rule(statement):
    return f"rule f() {{\n  {statement}\n  y = 1\n}}\n"
