"""Does what each tutorial says, in an empty folder, and compares what the commands show."""

import re
import shlex

import pytest

from tests.manual.pages import blocks

SPEC = "specs/cave.ash"


def edit(project, diff):
    """Lines that replace none go at the end of the file."""
    old, new = ("".join(re.findall(rf"^\{sign}(.*\n)", diff, re.MULTILINE)) for sign in "-+")
    if old:
        project.replace(SPEC, old, new)
    else:
        project.write(SPEC, f"{project.read(SPEC)}\n{new}")


def shown_by(project, command):
    program, *arguments = shlex.split(command)
    if program == "ashdsl":
        done = project.run(*arguments)
        return done.err + done.out if arguments[0] == "build" else done.out + done.err
    if program == "git":
        project.git(*arguments)
    else:
        assert program == "mkdir"
        (project.root / arguments[0]).mkdir()
    return ""


def fits(expected, shown):
    """A line that is only `…` stands for any lines."""
    lines = ("(?:.*\n)*" if line == "…" else re.escape(line) + " *\n" for line in expected.splitlines())
    return re.fullmatch("".join(lines), shown)


@pytest.mark.parametrize(("page", "language"), [("docs/tutorial.md", "en"), ("docs/tutorial.zh.md", "zh")])
def test_the_tutorial_leads_to_a_cross(project, monkeypatch, page, language):
    monkeypatch.setenv("ASHDSL_LANG", language)
    levels = []
    for block in blocks(page):
        if block.language == "ash":
            project.write(SPEC, block.text)
        elif block.language == "diff":
            edit(project, block.text)
        else:
            assert block.language == "console"
            for step in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
                command, _, expected = step.partition("\n")
                shown = shown_by(project, command)
                assert fits(expected, shown), f"{block.place}: `{command}` shows\n{shown}"
                levels += re.findall(r"  (NEW|DRIFT|CROSS)  ", expected)
    assert levels == ["NEW", "DRIFT", "CROSS", "DRIFT"]
    assert "cave/prototype.html" in project.files()
