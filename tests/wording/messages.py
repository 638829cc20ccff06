"""Finds every message in the source, and the English that should be one but is not marked."""

import ast
import functools
import re
from pathlib import Path

import click

from ashdsl.cli import COMMANDS, ashdsl
from ashdsl.cli.chinese import paragraphs
from ashdsl.wording.chinese import has_words

PACKAGE = Path(__file__).parents[2] / "ashdsl"
# These write code, or run inside a kernel or its worker, whose words are English in any language.
SILENT = re.compile(
    r"(backends|ir|library|lower|model(?!/types)|link(?!/outliving)|web(?!/chromium)|harness/(worker|proxy))\b"
)
NOT_MESSAGES = Path(__file__).with_name("not_messages.txt")
# By function, the argument that is a noun, which reaches `phrase` through a variable.
NOUNS = {
    **dict.fromkeys(("Symbol", "LocalSymbol", "Routine", "article"), 0),
    "Scope": 1,
    "slot": 1,
    "owner": 1,
    "signature": 1,
    "plain": 2,
}
# By function, the arguments that are code.
CODE = {"Form": (0,), "Signature": (2,), "Misform": (0, 2), "Effects": (0,)}
QUIET_CALLS = {"AssertionError", "compile", "search", "match", "fullmatch", "findall", "sub", "startswith"}


@functools.cache
def trees():
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*.py"))}
    return {
        name: ast.parse(path.read_text("utf-8")) for name, path in paths.items() if not SILENT.match(name)
    }


def callee(node):
    return getattr(node.func, "id", None) or getattr(node.func, "attr", "")


def choices(node):
    """The literals that an expression chooses from."""
    if isinstance(node, ast.IfExp):
        return [*choices(node.body), *choices(node.orelse)]
    if isinstance(node, ast.BoolOp):
        return [each for value in node.values for each in choices(value)]
    return [node] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def marked_by(call):
    """Each literal that the call translates, with its key."""
    name = callee(call)
    if name == "lookup" and isinstance(call.func, ast.Attribute):
        return []
    at = {"phrase": 0, "lookup": 0, "counted": 1, "_within": 2, **NOUNS}.get(name, len(call.args))
    found = choices(call.args[at]) if at < len(call.args) else []
    return [
        (each, f"{{count:,}} {each.value}(s)" if name in ("counted", "_within") else each.value)
        for each in found
    ]


@functools.cache
def messages():
    """Where each is first said."""
    found = {}
    for name, tree in trees().items():
        marked = [each for node in ast.walk(tree) if isinstance(node, ast.Call) for each in marked_by(node)]
        for _, key in sorted(marked, key=lambda each: each[0].lineno):
            found.setdefault(key, name)
    for path in sorted(PACKAGE.glob("report/assets/*.jinja")):
        calls = re.findall(r'phrase\("([^"]*)"(?: if [^"]* else "([^"]*)")?', path.read_text("utf-8"))
        for key in (key for call in calls for key in call):
            found.setdefault(key, f"report/assets/{path.name}")
    commands = {"__init__": ashdsl} | {
        name: ashdsl.get_command(click.Context(ashdsl), name) for name in COMMANDS
    }
    for name, command in commands.items():
        options = [each.help for each in command.params if getattr(each, "help", None) and not each.hidden]
        for key in (*paragraphs(command.help), *options):
            found.setdefault(key, f"cli/{name}.py")
    return {key: place for key, place in found.items() if has_words(key)}


@functools.cache
def words():
    """Every literal. A term such as a column's key is translated where it is shown, and is not marked."""
    return {each.value for tree in trees().values() for node in ast.walk(tree) for each in choices(node)}


def outline(node):
    if isinstance(node, ast.Constant):
        return node.value
    return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)


def is_prose(text):
    """Outside its code, it has a word beside a space, or one that ends a sentence."""
    text = re.sub(r"`[^`]*`", "_", text)
    is_pattern = re.search(r"\(\?|\\[bwsd]", text)
    return not is_pattern and bool(
        re.search(r"[A-Za-z]{2}[,.:;]? | \(?[A-Za-z]{2}|^A |^[A-Z][a-z]+[.:…]$", text)
    )


def loose_literals(node):
    """The strings under `node` that read as English, and go to no `phrase`."""
    spared = []
    if isinstance(node, ast.Assert | ast.Compare) or (isinstance(node, ast.Expr) and choices(node.value)):
        return
    if isinstance(node, ast.Call):
        if callee(node) in QUIET_CALLS:
            return
        spared = [literal for literal, _ in marked_by(node)]
        spared += [arg for at, arg in enumerate(node.args) if at in CODE.get(callee(node), ())]
        spared += [each.value for each in node.keywords if each.arg in ("help", "metavar")]
    elif isinstance(node, ast.AnnAssign):
        spared = [node.annotation]
    elif isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and choices(node)):
        if is_prose(outline(node)):
            yield node
        spared = [part for part in getattr(node, "values", ()) if isinstance(part, ast.Constant)]
    for child in ast.iter_child_nodes(node):
        if child not in spared:
            yield from (each for each in loose_literals(child) if each not in spared)


def loose_words(tree):
    """The single words that a function chooses, and puts into a phrase outside its code."""
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        nodes, assigned = list(ast.walk(function)), {}
        for node in (node for node in nodes if isinstance(node, ast.Assign)):
            for target, value in zip(
                *(getattr(n, "elts", [n]) for n in (node.targets[0], node.value)), strict=False
            ):
                assigned.setdefault(getattr(target, "id", None), []).extend(choices(value))
        for call in (node for node in nodes if isinstance(node, ast.Call) and callee(node) == "phrase"):
            said = " ".join(re.sub(r"`[^`]*`", "", each.value) for each in choices(call.args[0]))
            for value in (each.value for each in call.keywords if f"{{{each.arg}}}" in said):
                found = [*choices(value), *assigned.get(getattr(value, "id", ""), ())]
                yield from (each for each in found if each.value.isalpha())


def unmarked(sources=None):
    """As the lines of not_messages.txt are written."""
    return {
        f"{name}: {outline(node)[:60]!r}"
        for name, tree in (sources or trees()).items()
        for node in (*loose_literals(tree), *loose_words(tree))
    }


def excused():
    return {line for line in NOT_MESSAGES.read_text("utf-8").splitlines() if not line.startswith("#")}


def flattened(sources=None):
    """Where an f-string or `join` takes what is plainly a phrase, and so leaves only its English."""

    def is_phrase(node):
        if isinstance(node, ast.Call):
            return callee(node) in ("phrase", "counted", "listed", "series", "article", "quoted", "joined")
        return isinstance(node, ast.Attribute) and node.attr in ("described", "message", "fix")

    def taken_by(node):
        if isinstance(node, ast.FormattedValue):
            return [node.value]
        if isinstance(node, ast.Call) and callee(node) == "join" and node.args:
            return [getattr(node.args[0], "elt", None), *getattr(node.args[0], "elts", ())]
        return []

    return [
        f"{name}:{node.lineno}"
        for name, tree in (sources or trees()).items()
        for node in ast.walk(tree)
        if any(map(is_phrase, taken_by(node)))
    ]


def stale(catalogue):
    return [key for key in catalogue if key not in messages() and key not in words()]
