"""What the standalone kernels accept and refuse from a program or a shell."""

import json
import subprocess
import sys

import pytest

from ashdsl.harness.node import find_node
from tests.parity.targets import STANDALONE, build_file

TUNABLES = "tests/conformance/cases/tunables.ash"
SUFFIXES = {"py": "sim.py", "js": "kernel.js"}

pytestmark = pytest.mark.parametrize("target", STANDALONE)


@pytest.mark.parametrize("seed", [-1, 2**32, 2**53 + 1, 1.5, True, "7", [1]])
def test_pitfall_a_seed_out_of_range_is_refused(target, seed):
    with pytest.raises(ValueError, match="seed"):
        build_file(TUNABLES).kernels[target].start("g", seed)


@pytest.mark.parametrize("seed", [0, 2147483647])
def test_minstd_has_fewer_seeds(target, seed):
    with pytest.raises(ValueError, match="seed"):
        build_file("specs/minimal.ash").kernels[target].start("combat", seed)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("params.a", value) for value in (True, 1.5, "1", None, 10**12 + 1, -(10**12) - 1, [1], {})),
        *(("params.lucky", value) for value in (1, 0, "true", None)),
        *(("params.mode", value) for value in (0, True, "cheap", "constructor", "__proto__")),
        *(("params.favourite", value) for value in (0, "easy", "toString")),
        *((name, 1) for name in ("a", "params.nope", "cheap.nope", "nope.cost", "__proto__", "constructor")),
        ("cheap.cost", False),
        ("cheap.cost.x", 1),
    ],
)
def test_pitfall_a_tunable_of_the_wrong_type_is_refused(target, name, value):
    with pytest.raises(ValueError, match=name):
        build_file(TUNABLES).kernels[target].start("g", 1, {name: value})


def test_pitfall_a_tunable_given_as_a_whole_float_never_stays_one(target):
    """JS cannot tell 1.0 from 1, so Python may take it as 1 or refuse it."""
    kernel = build_file(TUNABLES).kernels[target]
    try:
        digest = kernel.start("idle", 1, {"params.a": 1.0}).digest()
    except ValueError:
        assert target == "py"
    else:
        assert digest == kernel.start("idle", 1, {"params.a": 1}).digest()


@pytest.mark.parametrize("name", ["nope", "", "__proto__", "constructor", "toString", 0])
def test_unknown_entries_policies_and_seats_are_refused(target, name):
    kernel = build_file("specs/duel.ash").kernels[target]
    for attempt in (kernel.start, kernel.start().choose, kernel.start().view):
        with pytest.raises(ValueError):
            attempt(name)


@pytest.mark.parametrize("word", ["", " ", "p0 ", " p0", "p0\n", "P0", "p１", "\ud800", "p" + "9" * 5000])
def test_pitfall_an_odd_word_is_only_rejected(target, word):
    play = build_file("specs/minimal.ash").kernels[target].start()
    before = play.digest()
    assert play.send(word) == ("badIndex" if word.endswith("9") else "unknownCommand")
    assert play.digest() == before


def test_playthroughs_share_nothing(target):
    kernel = build_file("specs/campaign.ash").kernels[target]
    play = kernel.start("crossing", 3)
    play.send("pass")
    twin, saved = play.copy(), play.save()
    other = kernel.start("crossing", 4, {"strike.damage": 1})
    for _ in range(5):
        other.send(other.choose("random"))
    words = [word for _ in range(9) if play.send(word := play.choose("random")) is None]
    assert twin.save() == saved
    again = [word for _ in range(9) if twin.send(word := twin.choose("random")) is None]
    assert again == words
    assert twin.save() == play.save()


@pytest.mark.parametrize("text", ["", "null", "[]", "{}", '{"format": 2}', '{"format": 1}', "[" * 100_000])
def test_a_save_that_is_none_is_refused(target, text):
    with pytest.raises(ValueError):
        build_file("specs/campaign.ash").kernels[target].load(text)


def test_a_save_of_a_story_that_stands_in_no_scene_is_refused(target):
    kernel = build_file("specs/campaign.ash").kernels[target]
    play = kernel.start()
    while play.status()["phase"] != "fight":
        play.send(play.choose("random"))
    save = json.loads(play.save())
    save["machine"]["scene"] = None
    with pytest.raises(ValueError, match="machine"):
        kernel.load(json.dumps(save))


def run_alone(target, path, folder, *args):
    file = folder / SUFFIXES[target]
    file.write_text(build_file(path).sources[target], "utf-8")
    program = [sys.executable, "-I", "-S"] if target == "py" else [find_node()]
    return subprocess.run([*program, file, *args], capture_output=True, cwd=folder, env={"LC_ALL": "C"})


def test_a_kernel_runs_alone(target, tmp_path):
    folder = tmp_path / "灰烬 #1"
    folder.mkdir()
    done = run_alone(
        target, "specs/minimal.ash", folder, "--seed", "7", "--commands", "p0 p0 e p0 p0 e p0 p0"
    )
    with open("tests/figures/published/minimal.json", encoding="utf-8") as figures:
        assert json.loads(done.stdout) == json.load(figures)["baseDigest"]


def test_pitfall_a_kernel_alone_prints_raw_utf8(target, tmp_path):
    done = run_alone(target, "tests/conformance/cases/text.ash", tmp_path)
    assert done.stdout.decode().strip().endswith('"﨎":2,"𠀀":1}')


@pytest.mark.parametrize("seed", ["-1", "9007199254740993", "１", "1e3"])
def test_pitfall_a_kernel_alone_refuses_a_bad_seed(target, tmp_path, seed):
    done = run_alone(target, "specs/minimal.ash", tmp_path, "--seed", seed)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"seed" in done.stderr and b"Traceback" not in done.stderr and b"    at " not in done.stderr
