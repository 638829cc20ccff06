import shlex
from urllib.parse import parse_qs

from tests.cli.samples import AMBUSH, DICE, FORK, REPLAY, codes, counting, having


def test_why_names_the_seed_the_command_and_the_fields(project):
    spec = project.write("specs/a.ash", DICE + "variant likelier { set params.odds = 320 }")
    hits = {}
    for odds in (300, 320):
        project.run("measure", spec, "--set", f"odds={odds}", "--runs", "runs.csv")
        hits[odds] = project.read("runs.csv").splitlines()[1:]
    changed = [seed for seed, (old, new) in enumerate(zip(*hits.values(), strict=True), 1) if old != new]

    review = project.json("review", spec)
    assert having(review["summary"]["changedRuns"][0], ["seeds", "compared"]) == {
        "seeds": changed,
        "compared": 400,
    }
    rows = {row["metric"]: row for row in review["rows"]}
    why = rows["rate"]["why"]
    assert having(why, ["seed", "step", "command"]) == {"seed": changed[0], "step": 1, "command": "go"}
    assert why["fields"] == [{"field": "hit", "before": False, "after": True}]
    page, _, fragment = why["link"].partition("#")
    assert page == "generated/a/prototype.html"
    assert parse_qs(fragment) == {
        "entry": ["toss"],
        "seed": [str(changed[0])],
        "moves": ["go"],
        "set": ["params.odds=320"],
    }
    assert project.json(*shlex.split(why["repeat"])[1:])["summary"]["digest"]["hit"]
    assert having(rows["fixed"], ["level", "why", "interval"]) == {
        "level": "DRIFT",
        "why": None,
        "interval": None,
    }


def test_a_rare_difference_is_found_past_the_runs_compared_one_by_one(project):
    rare = DICE.replace("chance(params.odds)", "roll(1, 30000) <= params.odds").replace("1..400", "1..200000")
    spec = project.write(
        "a.ash", rare.replace("metric fixed = params.odds", "metric hits = total(if hit then 1 else 0)")
    )
    project.replace(spec, "odds = 300", "odds = 0")
    review = project.json("review", spec, "--set", "odds=1")
    (why,) = [row["why"] for row in review["rows"] if row["metric"] == "hits"]
    earlier = project.json("review", spec, "--set", "odds=1", "--seeds", f"1..{why['seed'] - 1}")
    assert why["fields"] == [{"field": "hit", "before": False, "after": True}]
    assert earlier["summary"]["DRIFT"] == 0


def test_what_stands_out_from_noise_comes_first(project):
    variants = "variant slight { set params.odds = 303 }\nvariant large { set params.odds = 600 }"
    spec = project.write("a.ash", DICE.replace("metric fixed = params.odds", "") + variants)
    rates = [row for row in project.json("review", spec)["rows"] if row["metric"] == "rate"]
    assert [(row["level"], row["standsOut"]) for row in rates] == [("DRIFT", False), ("DRIFT", True)]
    shown = project.run("review", spec).out
    assert shown.index("large") < shown.index("slight")


def test_against_a_commit(project):
    project.write("specs/rules.ash", counting("metric sum = total(x); metric old = 1; threshold sum <= 12"))
    spec = project.write("specs/a.ash", 'use "rules.ash"')
    project.commit()
    project.replace("specs/rules.ash", "x = params.n", "x = params.n + 1")
    project.replace("specs/rules.ash", "metric old", "metric new")
    review = project.json("review", spec, "--base", "HEAD")
    assert [(row["metric"], row["delta"], row["level"]) for row in review["rows"]] == [
        ("sum", 4, "CROSS"),
        ("new", None, "NEW"),
        ("old", None, "GONE"),
    ]
    markdown = project.run("review", spec, "--base", "HEAD", "--format", "markdown").out
    assert "| sum | 12 | 16 | +4 | **CROSS** | &lt;= 12 | BROKEN |" in markdown
    assert "[open](generated/a/prototype.html#entry=once&seed=1&moves=go)" in markdown
    fresh = project.write("specs/b.ash", counting())
    assert project.json("review", fresh, "--base", "HEAD")["summary"]["NEW"] == 1


def test_recordings_replay_after_an_edit_and_misfits_are_named(project):
    spec = project.write("a.ash", FORK + REPLAY + "variant shut { set params.open = false }")
    project.run("record", spec, "bots", "-o", "walk.jsonl")
    results = project.json("measure", spec)["results"]
    assert results["people"]["rows"] == results["bots"]["rows"]
    entered = [
        number for number, line in enumerate(project.read("walk.jsonl").splitlines(), 1) if "enter" in line
    ]

    project.replace(spec, "choice enter", "choice knock")
    result = project.json("measure", spec, "people")
    assert result["summary"]["blocked"] == len(entered) > 0
    assert [(w["code"], w["line"], w["scene"], w["choice"], w["place"]) for w in result["warnings"]] == [
        ("RECORDING_MISFIT", line, "gate", "enter", f"walk.jsonl:{line}") for line in entered
    ]

    assert f"Their lines: {', '.join(map(str, entered))}." in project.run("measure", spec, "people").err

    project.replace(spec, "choice knock", "choice enter")
    review = project.json("review", spec)
    assert review["summary"]["changedRuns"][1]["lines"] == entered
    assert codes(review).count("RECORDING_MISFIT") == len(entered)
    assert "would overwrite" in project.run("record", spec, "bots", "-o", spec, code=2).err


def test_a_story_parts_no_earlier_than_its_first_fight(project):
    study = "study s { play = road; policy = random; seeds = 1..2; metric m = mean(swings + gold) }"
    spec = project.write("a.ash", AMBUSH + study)
    why = project.json("review", spec, "--set", "foeHp=3")["rows"][0]["why"]
    assert having(why, ["step", "command", "fields"]) == {
        "step": 2,
        "command": "leave",
        "fields": [{"field": "foe", "before": 2, "after": 3}],
    }


def test_a_misfit_says_why(project):
    recorded = ["left enter", "left", "", "lfet", "right"]
    project.write("walk.jsonl", "".join(f'{{"commands": "{words}"}}\n' for words in recorded))
    spec = project.write("a.ash", FORK + REPLAY)

    def misfits(*flags):
        warnings = project.json("measure", spec, "people", *flags)["warnings"]
        return {w["line"]: (w["cause"], w["message"].partition(": ")[2]) for w in warnings}

    assert misfits() == {
        2: ("ranOut", "the commands run out after `left`, while scene `gate` waits for a choice."),
        3: ("ranOut", "the commands run out at the start, while scene `路口` waits for a choice."),
        4: (
            "rejected",
            "in scene `路口`, `lfet` is rejected, unknownCommand (there is no such command here).",
        ),
    }
    shut = misfits("--set", "open=false")
    assert shut[1] == shut[2] == ("noChoice", "no choice is legal in scene `gate`, after `left`.")

    project.write("walk.jsonl", '{"commands": "rest leave hit"}')
    project.write(spec, AMBUSH + 'study people { play = road; replay = "walk.jsonl"; metric n = runs }')
    assert misfits() == {1: ("ranOut", "the commands run out before the fight in scene `ditch` is over.")}
