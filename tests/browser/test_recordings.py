"""Recordings that the page writes, and those that it replays."""

import json

import pytest

from ashdsl.analysis.measurement import Runs, measure
from ashdsl.pipeline.compiling.compilation import Compilation
from tests.cli.samples import GATE, GATE_LINES

REPLAY = 'study again { replay = "copied.jsonl"; metric refused = total(rejects); metric rest = total(left) }'


@pytest.mark.parametrize("tunables", [{}, {"params.minutes": 9}])
def test_a_copied_recording_with_a_locked_choice_replays(visit, tmp_path, tunables):
    player = visit("lost_property", "&".join(f"set={name}%3D{value}" for name, value in tunables.items()))
    player.send("lie askBook press search high search low")
    player.press("panel")
    # The panel's contents move as its studies are measured, so a click by position could miss.
    player.page.locator('[data-key="copy recording"]').dispatch_event("click")
    copied = player.page.locator("textarea").input_value()
    noted = {"rejected": [2], "set": tunables} if tunables else {"rejected": [2]}
    assert json.loads(copied) == {"format": 2, "commands": player.moves, "seed": 1, **noted}

    (tmp_path / "copied.jsonl").write_text(copied, "utf-8")
    path = tmp_path / "pasted.ash"
    path.write_text(player.built.compilation.path.read_text("utf-8") + REPLAY, "utf-8")
    measured = measure(runs := Runs.of(player.built.runner, Compilation.open(path), "again"))
    assert (measured.summary.misfits, measured.values["refused"]) == ([], 1)
    assert json.loads(runs.play(runs.playthrough(0)).digest) == player.digest(tunables)


def test_the_page_plays_each_recording_with_its_own_tunables(visit, tmp_path):
    file = tmp_path / "runs.jsonl"
    file.write_text("\n".join(map(json.dumps, [*GATE_LINES[1:], GATE_LINES[0]])))
    page = visit(GATE.replace("runs.jsonl", file.as_posix())).page
    assert page.evaluate("__ashdeck.margin('again')") == 4 + 4 + 0 + 3
    first, after_rounds = (json.loads(page.evaluate(f"__ashdeck.{call}()")) for call in ("run", "iterated"))
    assert (first["coins"], first["rejects"], after_rounds["coins"]) == (4, 1, 3)
