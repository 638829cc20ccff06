"""Two playthroughs that have looked the same to a seat give it the same views, previews and moves.

`ASHDSL_EXAMPLES=200 pytest tests/secrets` tries that many games in each test.
"""

from collections import Counter
from random import Random

import pytest

from ashdsl.pipeline.compiling.targets import TARGETS
from tests.parity.targets import import_kernel
from tests.secrets.games import LONG_RUN, built_game, python_kernel
from tests.secrets.twins import Leak, compare_twins


def compare(seed, kernel):
    random = Random(seed)
    return sum((compare_twins(built_game(seed).spec, kernel, random, 8) for _ in range(3)), Counter())


@pytest.mark.parametrize("seed", range(LONG_RUN) or [4, 7, 11])
def test_what_a_seat_cannot_know_changes_nothing(seed):
    compared = compare(seed, python_kernel(seed))
    assert LONG_RUN or compared["moves"] >= 10


@pytest.mark.parametrize(
    ("seed", "function", "result", "noticed"),
    [
        (7, "forget_faces_card", None, "the move"),
        (7, "knows_card", True, "view"),
        (7, "doubt", None, "preview"),
        (11, "heard_lines", "s.lines", "lines"),
    ],
)
def test_a_broken_kernel_is_caught(seed, function, result, noticed):
    head, name, rest = TARGETS["py"](built_game(seed).program).partition(f"def {function}(")
    signature, colon, body = rest.partition(":\n")
    kernel = import_kernel("py", f"{head}{name}{signature}{colon}    return {result}\n{body}")
    with pytest.raises(Leak, match=noticed):
        compare(seed, kernel)
