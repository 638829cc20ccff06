"""Past each limit, the command line gives a clean answer under a 2 GB memory cap."""

import re

import pytest

from tests.limits.inputs import excesses, run_capped

EXCESSES = excesses()
# Only against a hang; benchmarks/scaling.py measures how long the answers take.
PATIENCE = 120


@pytest.mark.parametrize("name", EXCESSES)
def test_a_clean_refusal(name, tmp_path):
    excess = EXCESSES[name]
    done = run_capped(excess, tmp_path, PATIENCE)
    assert "Traceback" not in done.stderr
    assert done.returncode == excess.exit_code, done.stderr[:2000]
    assert re.search(excess.says, done.stderr), done.stderr[:2000]
    assert re.search(r"\.ash\b", done.stderr)
    assert len(done.stderr) < 20_000
