"""What the commands say of a sheet that they read or write."""

import openpyxl
import pytest

import ashdsl
from tests.cli.samples import counting

SHEET = 'kind card { damage = 0 }\ncard from "cards.csv"\nvariant more { set params.n = 4 }'


@pytest.fixture
def spec(project):
    project.write("cards.csv", "name,damage,Attack\nstrike,0,6\n")
    return project.write("a.ash", counting("metric sum = total(x); threshold sum >= 12") + SHEET)


@pytest.mark.parametrize(
    "arguments",
    [
        ["measure"],
        ["review"],
        ["run", "--commands", "go"],
        ["explore"],
        ["verify", "--runs", "1"],
        ["tune", "s", "--vary", "n in 1..5"],
        ["record", "s", "-o", "r.jsonl"],
        ["report", "--states", "0"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_each_command_shows_the_warnings_of_a_sheet(project, spec, arguments):
    said = project.run(arguments[0], spec, *arguments[1:]).err
    assert said.count("warning[UNUSED_COLUMN]: In row 1, column C (Attack)") == 1


@pytest.mark.parametrize(("method", "arguments"), [("measure", ["s"]), ("review", []), ("run", [])])
def test_the_python_api_gives_them_too(spec, method, arguments):
    result = getattr(ashdsl.load(spec), method)(*arguments)
    assert "UNUSED_COLUMN" in [warning["code"] for warning in result["warnings"]]


def test_runs_with_more_columns_than_a_workbook_holds(project):
    def write(columns):
        metrics = f"metric a(i in 1..9000) = total(x + i); metric b(i in 9003..{columns}) = total(x * i)"
        return project.write("a.ash", counting(metrics, seeds="1..1"))

    said = project.run("measure", write(16_385), "--runs", "r.xlsx", code=2).err
    assert "holds 16,384 columns, and this study has 16,385" in said and ".csv" in said
    assert not (project.root / "r.xlsx").exists()
    project.run("measure", "a.ash", "--runs", "r.csv", "--format", "csv")
    assert project.read("r.csv").splitlines()[1].count(",") == 16_384
    project.run("measure", write(16_384), "--runs", "r.xlsx", "--format", "csv")
    assert openpyxl.load_workbook("r.xlsx").active["XFD2"].value == 3 * 16_384
