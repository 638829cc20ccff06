"""Messages that a newcomer could take for something else."""

import ashdsl
from tests.cli.samples import DICE, codes, counting


def test_a_new_metric_that_breaks_its_threshold(project):
    done = project.run("build", project.write("a.ash", counting("metric sum = total(x); threshold sum > 12")))
    assert "s.sum starts at 12, which breaks > 12. It has no earlier value, so its level is NEW." in done.err
    assert "0 CROSS, 1 NEW (1 of which breaks a threshold)." in done.out


def test_a_bare_number_of_seeds(project):
    spec = project.write("a.ash", counting())
    result = project.json("measure", spec, "s", "--seeds", 100)
    assert (result["summary"]["runs"], codes(result)) == (1, ["ONE_SEED"])
    assert "`--seeds 1..100`" in result["warnings"][0]["message"]
    assert codes(project.json("measure", spec, "s", "--seeds", "100..100")) == []
    assert codes(ashdsl.load(spec).review(set={"n": 4}, seeds="100")) == ["ONE_SEED"]
    assert "1..100" in project.run("record", spec, "s", "--seeds", 100, "-o", "s.jsonl").err


def test_the_margin_of_a_loop_that_passes_is_information(project):
    loop = "loop gold { start = 100; gain = 500; delay = 0; inject = 0; turns = 10; shrink = 1 to 2 }"
    spec = project.write("a.ash", loop)
    assert project.json("measure", spec, "gold")["warnings"][0]["message"] == (
        "For information, nothing to mend: loop `gold` passes. It settles at turn 1, with 9 turns to spare. "
        "To settle is to stay within 1/2 of the first gap to the band (`shrink = 1 to 2`)."
    )
    assert "For information" not in project.run("measure", spec, "--set", "gold.gain=1100").err


def test_markdown_names_the_stale_files_and_the_fix(project):
    shown = project.run(
        "build", project.write("a.ash", counting()), "--check", "--format", "markdown", code=1
    )
    assert "generated/a/metrics.csv" in shown.out
    assert "  - Fix: Run `ashdsl build`, and commit what it writes.\n" in shown.out


def test_a_mean_that_is_cut_to_zero_says_so(project):
    spec = project.write(
        "a.ash", DICE.replace("metric best = highest(face)", "metric hits = mean(if hit then 1 else 0)")
    )
    rate = project.json("measure", spec, "s")["rows"][0]["value"]
    shown = project.run("measure", spec, "s").out
    row = next(row for row in project.json("measure", spec, "s")["rows"] if row["metric"] == "hits")
    low, high = row["thousandths"]["interval"]
    assert (row["value"], row["interval"], row["thousandths"]["value"]) == (0, [0, 0], rate)
    assert low < rate < high and f"0.{rate}  0.{low} .. 0.{high}" in shown
    assert f"| 0.{rate} | 0.{low} .. 0.{high} |" in project.run("measure", spec, "--format", "markdown").out


def test_init_ignores_what_is_made_on_demand(project):
    assert ".gitignore" not in project.run("init").err
    assert project.read(".gitignore").splitlines()[1:] == [
        "generated/*/report.html",
        "generated/*/screenshot.png",
    ]
