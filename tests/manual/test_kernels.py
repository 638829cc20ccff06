"""The C# and the Lua on the page about kernels work as they stand."""

import subprocess

from tests.manual.pages import blocks
from tests.parity.targets import build_file
from tests.targets import csharp
from tests.targets.agreement import python_of, source_of

CODE = {block.language: block.text for block in blocks("docs/kernels.md")}
MAIN = """
static class Program {
    static void Main() {
        var table = new Table();
        table.Click(Ashdsl.Deckbuilder.Kernel.Load(table.Save()).View().Options[0]);
        table.Load(table.Save());
        System.Console.Write(table.Save());
    }
}
"""


def test_the_csharp():
    built = build_file("specs/deckbuilder.ash")
    sources = [source_of(built, "cs"), CODE["csharp"], MAIN]
    printed = subprocess.check_output(csharp.program_of("mono", sources, "-nowarn:1591"), encoding="utf-8")
    play = python_of(built).start(None, 7)
    assert play.send(play.view()["options"][0]["command"]) is None
    assert printed.splitlines()[-1] == play.save()


def test_the_lua(tmp_path):
    built = build_file("specs/deckbuilder.ash")
    (tmp_path / "kernel.lua").write_text(source_of(built, "lua"), "utf-8")
    printed = subprocess.check_output(["luajit", "-e", CODE["lua"]], cwd=tmp_path, encoding="utf-8")
    play = python_of(built).start(None, 7)
    while not play.done():
        play.send(play.choose("greedy"))
    assert printed.splitlines()[-1] == play.digest() and "\thand\n" in printed
