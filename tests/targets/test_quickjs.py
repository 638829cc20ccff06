"""The JS kernels in an embedded engine, which has nothing of Node's or a browser's."""

import json
import subprocess

import pytest

from ashdsl.backends.js.printer import as_script
from tests.parity.targets import build_file
from tests.targets.agreement import python_of, source_of

PLAY = """
  let play = kernel.start(null, 7);
  for (let step = 0; step < 30; step++) play.send(play.choose("greedy"));
  const seen = [play.digest(), play.view(), play.events(), kernel.load(play.save()).save()];
  print(JSON.stringify(seen));
"""
AS_SCRIPT = """
  const before = new Set(Object.getOwnPropertyNames(globalThis));
  std.loadScript("kernel.script.js");
  const added = Object.getOwnPropertyNames(globalThis).filter((name) => !before.has(name));
  print(added.join(), typeof start, typeof State);
"""


@pytest.mark.parametrize(
    ("mode", "opening", "said"),
    [
        ("--script", AS_SCRIPT, "kernel undefined undefined"),
        ("--module", 'import * as kernel from "./kernel.js"; print("imported");', "imported"),
    ],
    ids=["script", "module"],
)
def test_quickjs_plays_as_python_does(tmp_path, mode, opening, said):
    built = build_file("specs/deckbuilder.ash")
    module = source_of(built, "js")
    for name, text in {
        "kernel.js": module,
        "kernel.script.js": as_script(module),
        "use.js": opening + PLAY,
    }.items():
        (tmp_path / name).write_text(text, "utf-8")
    out = subprocess.check_output(["qjs", "--std", mode, "use.js"], cwd=tmp_path, encoding="utf-8")
    play = python_of(built).start(None, 7)
    for _ in range(30):
        play.send(play.choose("greedy"))
    first, seen = out.splitlines()
    assert first == said
    assert json.loads(seen) == [play.digest(), play.view(), play.events(), play.save()]
