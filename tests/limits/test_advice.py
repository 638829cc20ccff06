"""The fault `limit` says which limit was passed, and gives the advice for that one alone."""

import pytest

from ashdsl.builtins import Limit
from tests.limits.inputs import Excess, run_capped

STUDY = "\nstudy s { policy = random; seeds = 1..2; metric m = runs }"
PIECES = "kind c {}\nc d {}\nzone z of c\nsetup { repeat 4000 { copy d to z } }\n"


def game(command, top=""):
    return f"{top}game g {{ state {{ x = 0 }}; command {command}; win when x > 2 }}{STUDY}"


SPECS = {
    Limit.STEPS: game("a { while true {} }"),
    Limit.DEPTH: game("a { again() }", "rule again() { again() }\n"),
    Limit.PIECES: game("a { copy z to z }", PIECES),
    Limit.QUERY_STEPS: game("a { x = sum(p in z: sum(q in z: count(r in z))) }", PIECES),
    Limit.TEXT: game('a { let t = "ab"; repeat 14 { t = "{t}{t}" }; say t }'),
    Limit.OPTIONS: game("a(n in 0..1000000) { x += 1 }"),
    Limit.ARGUMENT: game("a(n in 1000000000 + x..1000000000 + x) { x += 1 }"),
    Limit.COMMANDS: game("a {}"),
    Limit.FIGHTS: "game g { win when true }\nexpedition e { encounters = 20000; fight g() }"
    + STUDY.replace("policy", "play = e; policy"),
    Limit.RETURNS: "story t { scene a { choice go -> a then a }; ending e {} }" + STUDY,
}


@pytest.mark.parametrize("limit", SPECS, ids=lambda limit: limit.name)
def test_a_fault_names_its_own_limit(limit, tmp_path):
    done = run_capped(Excess(SPECS[limit], "", ("measure",)), tmp_path, 120)
    said = " ".join(done.stderr.split())
    assert done.returncode == 1
    assert [each for each in Limit if any(part in said for part in each.value)] == [limit]
    assert all(part in said for part in limit.value)
