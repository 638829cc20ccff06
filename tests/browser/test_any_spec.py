"""Specs and addresses that the examples do not show."""

import re
from pathlib import Path

import pytest

from ashdsl.web.prototype import FOLDER

MARKUP = "</script><!--<script><img src=x onerror=alert(1)>=1+1&amp;"
HOSTILE = f"""
kind card {{ text = "{MARKUP}!" }}
card __proto__ "{MARKUP}" {{}}
game constructor {{
  zone hand of card
  setup {{ copy every card to hand }}
  command play(c in hand) {{ require false else toString "{MARKUP}" }}
  command wave "{MARKUP}" {{ say "{MARKUP}" }}
}}
"""
TROUBLED = """
params { parts = 1; share = 10 / params.parts }
state { n = 0 }
story tale {
  scene fork {
    choice split "Split" { n = params.share / n } -> fork
    choice stray "Stray" -> pit
  }
  scene pit { choice climb "Climb" when n > 0 -> fork }
}
game early { setup { n = 1 / n } }
loop echo { start = 9; gain = 9000; delay = 0; inject = 0; turns = 50; shrink = 1 to 2 }
"""
TWO_USES = """
kind card { weight = 0 }
card pebble { weight = 2 }
game 收集 {
  state { 总数 = 0 }
  zone hand of card
  setup { copy pebble to hand }
  command keep(c in hand) { 总数 += c.weight }
  command toss(c in hand) { remove c }
  command fetch(c in every card) when 总数 > 0 { copy c to hand }
}
# @en 总数 = Total
"""


def test_a_title_stays_text(visit):
    player = visit(HOSTILE)
    player.send("wave play0")
    shown = [player.text(place) for place in (".title", ".text", ".notice", ".passage", ".actions .primary")]
    assert shown == [MARKUP, f"{MARKUP}!", MARKUP, MARKUP, MARKUP]
    player.press("panel")
    assert MARKUP in player.text(".log")
    assert not player.has("img")


def test_a_fault_names_its_line_and_can_be_undone(visit):
    player = visit(TROUBLED)
    player.send("split")
    assert player.text(".outcome p") == "Division by zero at trial.ash:6"
    player.press("undo")
    player.send("stray")
    assert player.text(".outcome h2") == "No way on"


def test_each_entry_and_loop_can_be_chosen(visit):
    player = visit(TROUBLED)
    player.page.get_by_label("Play", exact=True).select_option(label="Echo")
    assert "Overflows" in player.text(".loop")
    player.page.get_by_label("Play", exact=True).select_option(label="Early")
    assert player.text(".outcome h2") == "The rules faulted"


def test_a_tunable_that_faults_can_be_reset(visit):
    player = visit(TROUBLED, "set=parts%3D0")
    assert player.text(".outcome p") == "Division by zero at trial.ash:2"
    player.press("reset all")
    assert player.has(".choice")


def test_a_card_with_two_uses_asks_which(visit):
    player = visit(TWO_USES)
    assert player.text(".card") == "Pebble2Weight"
    player.click(".hands .card")
    player.send("keep0 fetch0")
    assert player.text(".tile span") == "Total"
    assert player.digest()["hand"] == ["pebble", "pebble"]


def test_a_spec_with_nothing_to_play(visit):
    assert "no game" in visit("params { unused = 1 }\n").text("#stage")


def test_a_link_that_no_longer_fits_says_so(visit):
    player = visit("minimal", "entry=gone&seed=0&set=nothing%3D1&set=enemyHp%3Dx&moves=p0+%3Cb%3E&%")
    assert player.text(".notice").endswith("entry=gone, seed=0, set=nothing=1, set=enemyHp=x")
    assert player.digest()["played"] == 1
    player.page.evaluate("location.hash = 'seed=7&moves=e'")
    player.page.wait_for_function("__ashdeck.snapshot().turn === 2")


def test_the_page_is_the_same_in_any_folder_and_diffs_by_line(project):
    pages = []
    for folder in ("one", "另一个"):
        project.write(f"{folder}/game.ash", 'use "std:combat"\ncard a { count = 3; damage = 5 }\n')
        project.run("build", f"{folder}/game.ash")
        pages.append(project.read(f"{folder}/generated/game/prototype.html"))
    assert pages[0] == pages[1]
    project.replace("one/game.ash", "damage = 5", "damage = 6")
    project.run("build", "one/game.ash")
    lines = zip(
        pages[0].split("\n"), project.read("one/generated/game/prototype.html").split("\n"), strict=True
    )
    assert sum(old != new for old, new in lines) == 2


def test_each_script_imports_the_names_that_it_uses():
    """The page joins the modules into one scope, which would hide a missing import or a clash."""
    texts = {path.stem: path.read_text("utf-8") for path in (FOLDER / "scripts").glob("*.js")}
    declaration = r"^(export )?(?:function|class|const|let) (\w+)"
    declared = [
        (found[2], name, found[1]) for name, t in texts.items() for found in re.finditer(declaration, t, re.M)
    ]
    assert len({word for word, _, _ in declared}) == len(declared)
    for name, text in texts.items():
        imported = set(re.findall(r"\w+", " ".join(re.findall(r"^import \{([^}]*)\}", text, re.M))))
        code = re.sub(r"^import [^;]*;", "", text, flags=re.M)
        assert [word for word in imported if not re.search(rf"\b{word}\b", code)] == [], name
        called = {
            w
            for w, owner, shared in declared
            if shared and owner != name and re.search(rf"(?<![.\w#]){w}\((?!.*\) \{{$)", code, re.M)
        }
        assert called <= imported, name


@pytest.mark.usefixtures("browser")
def test_verify_with_a_browser(project):
    def verify(*flags, **options):
        process = project.spawn("verify", spec, "--browser", "--runs", "2", "--jobs", "1", *flags, **options)
        return *(stream.decode() for stream in process.communicate()), process.returncode

    spec = project.example("minimal")
    out, err, code = verify()
    assert (code, err) == (0, "")
    assert "two loads of the page give Python's digest" in out
    assert Path("generated/minimal/screenshot.png").read_bytes().startswith(b"\x89PNG")

    project.run("build", spec)
    project.replace("generated/minimal/prototype.html", '"params.playerHp": 30', '"params.playerHp": 31')
    _, err, code = verify("--kernels", "generated/minimal")
    assert code == 1
    assert "The page and Python differ in playerHp" in err

    _, err, code = verify(env={"ASHDSL_CHROMIUM": "no-such-browser"})
    assert code == 2
    assert "error[NO_BROWSER]" in err
