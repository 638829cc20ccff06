"""A save in format 1 must open in every later release, so its file is never written again."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ashdsl.harness.node import find_node
from ashdsl.pipeline.compiling.compilation import Compilation

HERE = Path(__file__).parent
SAVE = HERE / "campaign_save_format1.json"
# The save was taken after "help read leave p0" of the first run in this file.
RUN = json.loads((HERE.parent / "figures/expected/campaign.jsonl").read_text("utf-8").splitlines()[1])

GO_ON = {
    "py": """
import sys, kernel
play = kernel.load(open(sys.argv[1], encoding="utf-8").read())
for word in sys.argv[2:]: play.send(word)
print(play.digest())
""",
    "mjs": """
import { readFileSync } from "node:fs";
import { load } from "./kernel.mjs";
const play = load(readFileSync(process.argv[2], "utf-8"));
for (const word of process.argv.slice(3)) play.send(word);
console.log(play.digest());
""",
}


@pytest.mark.parametrize(("target", "suffix"), [("py", "py"), ("js", "mjs")])
def test_a_save_in_format_1_goes_on_to_the_expected_digest(tmp_path, target, suffix):
    kernel = Compilation.open(HERE.parent.parent / "specs/campaign.ash").kernel(target)
    (tmp_path / f"kernel.{suffix}").write_text(kernel.text, encoding="utf-8")
    (tmp_path / f"go_on.{suffix}").write_text(GO_ON[suffix], encoding="utf-8")
    runner = sys.executable if target == "py" else find_node()
    command = [runner, f"go_on.{suffix}", SAVE, *RUN["commands"].split()[4:]]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert json.loads(done.stdout) == RUN["digest"]
