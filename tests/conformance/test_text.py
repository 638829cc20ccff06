"""Pitfall: text stays text, wherever it stands. cases/text.ash has what can be typed in a spec."""

import json

import pytest

from ashdsl.backends.python.formatting import format_python
from ashdsl.check.checker import check_text
from tests.parity.targets import Built, import_kernel
from tests.parity.transcript import Script, play_everywhere, relay

HOSTILE = (
    "\t\x7f\x85\xa0\xad\u2028\u2029\u202e\u3000\ufeff\uffff e\u0301 ｈ 😀 \U0010ffff */ ''' # fmt: off $& `"
)
SPEC = """\
kind card { text = "@" }
card odd "@" {}
game g {
  zone hand of card
  setup { copy odd to hand; say "@{odd}{odd.text}" }
  command go(c in hand) "@" { require false else no "@{c}" }
  digest { line = "@" }
}
""".replace("@", HOSTILE)


@pytest.mark.parametrize("file_name", ["spec", "a\"\"\"b'''*", "x\\N{`${y}", "灰\u2028烬\nz"])
def test_odd_characters_in_text_and_in_the_file_name(file_name):
    built = Built(check_text(SPEC, file_name).require())
    first = play_everywhere(built, Script("g"))[0]
    relay(built, Script("g", moves=("go0", "go0")))
    assert first["lines"][0]["text"] == HOSTILE * 3
    assert json.loads(first["digest"]) == {"line": HOSTILE}
    option = first["view"]["options"][0]
    assert (option["label"], option["message"]) == (HOSTILE, HOSTILE * 2)


def test_odd_characters_survive_black():
    source = Built(check_text(SPEC).require()).sources["py"]
    assert json.loads(import_kernel("py", format_python(source)).start().digest()) == {"line": HOSTILE}


def test_pitfall_a_lone_surrogate_is_refused():
    assert check_text('kind card {}\ncard half "\ud800" {}').spec is None
