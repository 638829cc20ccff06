"""Text stays text in every format and on every console."""

import io
import json
import os
import pty
import re
import subprocess
import sys

import openpyxl
import pytest

from ashdsl.analysis.result import Result
from ashdsl.diagnostics import display_width
from ashdsl.report.layouts import lay_out
from ashdsl.report.markdown import to_markdown
from ashdsl.report.spreadsheet import to_csv, write_workbook
from ashdsl.report.terminal import Terminal
from tests.cli.samples import DICE, FORK, counting, table


def titled(*titles):
    return Result("cards", "", ["title", "n"], [{"title": title, "n": -5} for title in titles], {})


def test_a_formula_stays_text_in_a_spreadsheet():
    titles = ["=1+1", "+SUM(A1)", "-A1", "@cmd", " =1", 'a,"b"\nc']
    rows = table(to_csv(titled(*titles)))
    assert [row["title"] for row in rows] == [f"'{title}" for title in titles[:-1]] + titles[-1:]
    assert {row["n"] for row in rows} == {"-5"}
    write_workbook(file := io.BytesIO(), [["=1+1", -5]])
    (cells,) = openpyxl.load_workbook(file).active.rows
    assert [(cell.value, cell.data_type) for cell in cells] == [("=1+1", "s"), (-5, "n")]


def test_markup_stays_text_in_markdown():
    lines = to_markdown(titled("</script>|*a*", "[x](y) `z`\n# h", "_a_ b_c &lt;")).splitlines()
    assert lines[-3:] == [
        r"| &lt;/script&gt;\|\*a\* | -5 |",
        r"| \[x\](y) \`z\` \# h | -5 |",
        r"| \_a\_ b_c &amp;lt; | -5 |",
    ]


def test_markdown_fits_a_jobs_summary_and_keeps_what_is_broken(project):
    metrics = f"metric {'伤害' * 20}(i in 1..9000) = total(x) + i; metric last = 1; threshold last > 1"
    spec = project.write("a.ash", counting(f"{metrics}; threshold {'伤害' * 20} > 0"))
    project.run("build", spec)
    project.replace(spec, "+ i", "+ i + 1")
    project.replace(spec, "> 0", "> 1")
    text = project.run("build", spec, "--fail-on", "broken", "--format", "markdown", code=1).out
    assert len(text.encode()) < 2**20
    rows = re.findall(r"^\| a \|.*", text, re.MULTILINE)
    assert "last" in rows[0] and "BROKEN" in rows[0]
    assert f"\n\nAnd {9001 - len(rows):,} more rows;" in text
    assert (
        "1 OK, 9,000 DRIFT, 0 CROSS." in text and "**BROKEN_THRESHOLD**" in text and "more remarks;" in text
    )


def test_tables_stay_aligned_and_hold_no_control_codes():
    lines = Terminal().page(lay_out(titled("打击", "strike", "\x1b[31m"))).splitlines()[2:]
    assert {display_width(line) for line in lines} == {10}
    assert "\x1b" not in "".join(lines)


@pytest.mark.parametrize("encoding", ["gbk", "cp1252"])
def test_a_console_that_is_not_utf8(project, encoding):
    spec = project.write("故事.ash", FORK.replace("回家了。", "回家了😀"))

    def output(*arguments):
        process = project.spawn(*arguments, env={"PYTHONIOENCODING": encoding})
        out, err = process.communicate()
        assert process.returncode == 0, err
        return out

    shown = output("run", spec, "--commands", "right").decode(encoding)
    assert json.loads(shown.splitlines()[-1])["ending"] == "家"
    assert ("回家了" in shown) == (encoding == "gbk")
    assert json.loads(output("measure", spec, "bots", "--format", "json"))["rows"][0]["metric"] == "进城率"
    assert "进城率" in output("measure", spec, "--format", "csv").decode()


def on_a_terminal(project, *arguments, env=()):
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm", "NO_COLOR": "", **dict(env)}
    process = project.spawn(*arguments, env=env, stdout=theirs, stderr=theirs)
    os.close(theirs)
    return process, os.fdopen(ours, "rb", buffering=0)


def read_until(screen, words):
    seen = b""
    while words not in seen:
        seen += screen.read(4096)
    return seen


@pytest.mark.parametrize(("env", "has_colour"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_is_for_terminals(project, env, has_colour):
    spec = project.write("a.ash", counting("metric sum = total(x); threshold sum < 0"))
    process, screen = on_a_terminal(project, "measure", spec, env=env)
    with process, screen:
        assert (b"\x1b[" in read_until(screen, b"which breaks")) == has_colour
    assert "\x1b" not in project.run("measure", spec).out


def test_long_work_shows_its_progress(project):
    spec = project.write("a.ash", DICE)
    process, screen = on_a_terminal(project, "measure", spec, "--seeds", "1..900000000", "--jobs", "1")
    with process, screen:
        try:
            assert read_until(screen, b"of 900,000,000 runs")
        finally:
            process.terminate()


def test_measuring_imports_nothing_heavy(project):
    script = "import sys, ashdsl.cli\ntry: ashdsl.cli.main()\nfinally: print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", script, "measure", project.write("a.ash", counting())]
    loaded = [
        set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())
        for _ in range(2)
    ]
    assert not loaded[0] & {"rich", "black", "openpyxl", "igraph", "filelock"}
    assert "jinja2" not in loaded[1]
