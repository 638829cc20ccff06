"""Values that only one host's language has, given to its kernel."""

import enum
import json
import subprocess

from ashdsl.harness.node import find_node
from tests.parity.targets import build_file

TUNABLES = "tests/conformance/cases/tunables.ash"


def test_a_member_of_a_python_enum_of_texts_is_its_text():
    Word = enum.Enum("Word", {"END": "e", "ENERGY": "params.energyMax", "ENTRY": "combat"}, type=str)
    kernel = build_file("specs/minimal.ash").kernels["py"]
    play, plain = (
        kernel.start(Word.ENTRY, 1, {Word.ENERGY: 3}),
        kernel.start("combat", 1, {"params.energyMax": 3}),
    )
    assert play.send(Word.END) is plain.send("e") is None
    assert play.save() == plain.save()


def test_js_takes_a_map_of_tunables_and_refuses_an_undefined_one(tmp_path):
    (tmp_path / "kernel.mjs").write_text(build_file(TUNABLES).sources["js"], "utf-8")
    script = """
      import { start } from "./kernel.mjs";
      let refusal = null;
      try { start("idle", 1, { "params.favourite": undefined }); } catch (error) { refusal = String(error); }
      console.log(JSON.stringify([refusal, JSON.parse(start("idle", 1, new Map([["params.a", 5]])).save())]));
    """
    (tmp_path / "use.mjs").write_text(script, "utf-8")
    refusal, save = json.loads(subprocess.check_output([find_node(), tmp_path / "use.mjs"]))
    assert refusal.startswith("RangeError: params.favourite must be one of")
    assert save["tunables"] == {"params.a": 5}
