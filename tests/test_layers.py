"""The shape of the code, as docs/architecture.md gives it."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path
from typing import get_args, get_type_hints

from ashdsl.check.checker import check
from ashdsl.check.sources.gather import read_sources
from ashdsl.model import code
from ashdsl.syntax import tree

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "ashdsl"

MAY_IMPORT = {
    "diagnostics": set(),
    "builtins": set(),
    "nodes": set(),
    "graph": set(),
    "wording": set(),
    "syntax": set(),
    "model": set(),
    "sheets": {"syntax", "model"},
    "translations": {"syntax", "model"},
    "ink": {"syntax"},
    "check": {"syntax", "model", "sheets", "ink", "translations", "ir", "lower", "link"},
    "ir": set(),
    "lower": {"model", "ir"},
    "library": {"ir"},
    "link": {"ir", "library"},
    "backends": {"ir", "link"},
    "harness": set(),
    "analysis": {"model", "harness", "ir", "lower"},
    "report": {"analysis", "model", "harness"},
    "web": {"analysis", "model", "harness"},
}
JOINERS = {"pipeline", "cli", "lsp", "__init__", "__main__"}


def imported_layers(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                package, _, rest = (prefix + alias.name).partition(".")
                if package == "ashdsl" and rest:
                    yield rest.split(".")[0]


def test_each_layer_imports_only_what_it_may():
    wrong = []
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        if layer not in JOINERS:
            allowed = MAY_IMPORT[layer] | {layer, "diagnostics", "builtins", "nodes", "graph", "wording"}
            wrong += [(str(path), other) for other in imported_layers(path) if other not in allowed]
    assert wrong == []


def test_the_parts_of_the_checker_import_in_no_circle():
    needs = {}
    for path in (PACKAGE / "check").rglob("*.py"):
        part = path.relative_to(PACKAGE / "check").parts[0].removesuffix(".py")
        imported = re.findall(r"from ashdsl\.check\.(\w+)", path.read_text("utf-8"))
        needs.setdefault(part, set()).update(set(imported) - {part})
    assert list(TopologicalSorter(needs).static_order())[-1] == "checker"


def test_each_node_is_in_its_union():
    """mypy lists the matches that miss a node only once the node is in the union."""
    for nodes in (tree, code):
        assert set(get_args(nodes.Expr)) == set(nodes.ExprBase.__subclasses__())
        assert set(get_args(nodes.Stmt)) == set(nodes.StmtBase.__subclasses__())
    classes = [each for each in vars(tree).values() if isinstance(each, type) and issubclass(each, tree.Node)]
    members = [get_args(hints["members"])[0] for hints in map(get_type_hints, classes) if "members" in hints]
    found = {sort for member in members for sort in get_args(member) or [member]}
    assert found | set(get_args(tree.Declaration)) == set(get_args(tree.Item))


def test_the_compiler_knows_no_game():
    names = set()
    for path in (ROOT / "specs").glob("*.ash"):
        spec = check(read_sources(path, Path.read_bytes)).require()
        names |= {part for tunable in spec.tunables for part in tunable.name.split(".")}
        names |= {item.name for kind in spec.kinds for item in (*kind.designs, *kind.fields)}
    # A one-word name such as `count` is also plain English, so only the others can be told apart.
    telling = {name for name in names if re.search("[a-z][A-Z]", name)}
    assert len(telling) > 40
    pattern = re.compile(rf"\b({'|'.join(sorted(telling))})\b")
    files = [p for p in PACKAGE.rglob("*") if p.is_file() and p.suffix not in (".ash", ".po", ".pyc")]
    assert {(str(p), name) for p in files for name in pattern.findall(p.read_text("utf-8"))} == set()


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, which Debian 12 has, matches those wrongly. An atomic group does the same."""
    possessive = re.compile(r"(?<!\\)\)[*+?]\+")
    assert [path for path in PACKAGE.rglob("*.py") if possessive.search(path.read_text("utf-8"))] == []
