"""examples/love on a virtual screen, played by clicks. `--basetemp DIR` keeps its pictures."""

import os
import shutil
import struct
import subprocess
from pathlib import Path

from tests.parity.targets import ROOT, build_file
from tests.targets.agreement import python_of, source_of

SEED = 7
DISCARD_PILE = 1196


def held(view):
    """As love_player.lua prints it."""
    items = [f"hero={view['pieces'][0]['piece']['fields']['hp']}"]
    for item in view["values"]:
        items.append(f"{item['name']}={str(item['value']).lower()}")
    for zone in view["zones"]:
        pieces = ",".join(f"{piece['id']}{piece['text']}" for piece in zone["pieces"] or ())
        items.append(f"{zone['name']}={zone['size']}{pieces}")
    return ";".join(sorted(items))


def test_a_run_is_played_by_clicks_and_drawn_from_events(tmp_path):
    built = build_file("specs/deckbuilder.ash")
    play = python_of(built).start(None, SEED)
    words, views = [], [play.view()]
    while not play.done():
        words.append(play.choose("greedy"))
        play.send(words[-1])
        views.append(play.view())
    first_of_scene = {view["scene"]: step for step, view in reversed(list(enumerate(views))) if step}
    assert {"brawl", "spoils", "embers"} <= first_of_scene.keys()
    pictured = sorted({4, *first_of_scene.values(), len(words)})

    # Laid out as in the repository, so that the client has to find its kernel.
    game = shutil.copytree(ROOT / "examples/love", tmp_path / "examples/love")
    (game / "main.lua").rename(game / "client.lua")
    shutil.copy(Path(__file__).with_name("love_player.lua"), game / "main.lua")
    (kernel := tmp_path / "generated/deckbuilder/kernel.lua").parent.mkdir(parents=True)
    kernel.write_text(source_of(built, "lua"), "utf-8")
    (tmp_path / "commands").write_text("\n".join(words))
    settings = {"SEED": str(SEED), "PICTURES": " ".join(map(str, pictured)), "XDG_DATA_HOME": str(tmp_path)}
    done = subprocess.run(
        ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", "timeout", "300", "love", game],
        cwd=tmp_path,
        env=os.environ | settings,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr

    said = [line.partition(" ") for line in done.stdout.splitlines()]
    assert [rest for word, _, rest in said if word == "holds"] == list(map(held, views))
    (trail,) = [list(map(int, rest.split())) for word, _, rest in said if word == "trail"]
    assert len(set(trail)) > 15 and trail[-1] == DISCARD_PILE
    pictures = [(tmp_path / f"{step}.png").read_bytes() for step in pictured]
    assert {struct.unpack(">II", picture[16:24]) for picture in pictures} == {(1280, 720)}
    assert len(set(pictures)) == len(pictured)
