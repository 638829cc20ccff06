"""Prints a program as `Kernel.cs`."""

from __future__ import annotations

import re
from html import escape

from ashdsl.backends.cs.classes import CLASSES
from ashdsl.backends.cs.names import namespace_of
from ashdsl.backends.cs.walker import CsWalker
from ashdsl.backends.templates import pasted, render, template
from ashdsl.ir.program import Program
from ashdsl.link.linker import link

INTERFACE = "cs/runtime/Interface.cs"
RUNTIME = ("cs/runtime/Primitives.cs", "cs/runtime/JsonText.cs")


def print_kernel(program: Program) -> str:
    classes = template("cs/classes.cs.jinja").render(classes=CLASSES, summary=_summary)
    rules = render("cs/rules.cs.jinja", CsWalker(link(program)), "\n\n".join(map(pasted, RUNTIME)))
    namespace = namespace_of(program.name)
    heading = template("cs/heading.cs.jinja").render(namespace=namespace)
    return heading + in_namespace(namespace, [pasted(INTERFACE), classes.strip(), rules.strip()])


def in_namespace(namespace: str, parts: list[str]) -> str:
    return template("cs/namespace.cs.jinja").render(namespace=namespace, parts=parts)


def _summary(meaning: str) -> str:
    return "/// <summary>{}</summary>".format(re.sub("`(.*?)`", r"<c>\1</c>", escape(meaning, quote=False)))
