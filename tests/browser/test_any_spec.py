"""Specs and addresses that the examples do not show."""

import json
import re
from pathlib import Path

import pytest

from ashdsl.web.prototype import FOLDER, LONGEST_LINE, _imports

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
ROUNDS = """
params { step = 1 }
rule stride() -> int { return params.step }
game climb {
  state { height = 0 }
  command up { height += stride() }
  win when height > stride()
  invariant safe = params.step < 9
}
study ascent { play = climb; policy = random; seeds = 1..2; metric top = mean(height) }
rounds free of ascent { round a { set params.step = 4 }; round b { set params.step = 9 } }
rounds careful of ascent {
  stopOnRejected = true
  round c { set params.step = 3 }
  round d { set params.step = 9 }
  round e { set params.step = 4 }
}
rounds brief of ascent {
  roundBudget = 1
  round f { set params.step = 5 }
  round g { amend rule stride() -> int { return 7 } }
}
rounds amended of ascent { roundBudget = 1; round h { amend rule stride() -> int { return 7 } } }
"""
DERIVED = """
params {
  size = 1
  twice = 1 * (2 *
    params.size)
}
kind beast { weight = 0; var load = 0 }
beast ox { weight = params.twice + 1; load = 3 * params.size }
game farm { command rest { say "Resting" } }
"""


def test_a_title_stays_text(visit):
    player = visit(HOSTILE)
    player.send("wave play0")
    shown = [player.text(place) for place in (".title", ".text", ".notice", ".passage", ".actions .primary")]
    assert shown == [MARKUP, f"{MARKUP}!", MARKUP, MARKUP, MARKUP]
    player.press("panel")
    assert MARKUP in player.text(".log")
    assert not player.has("img")


def test_a_backslash_after_a_bracket_stays_in_the_kernel(visit):
    player = visit(r"""game g { command wave { say "<\\/script> <\\\\! <\"" } }""")
    player.send("wave")
    assert player.text(".passage") == r'<\/script> <\\! <"'


def test_imports_are_found_by_their_syntax():
    module = """// 𠀀 import { a } from "./comment.js";
import {
  b, // from "./inner.js"
} from './first.js';
const text = `
import { c } from "./text.js";
`;
export * as d from "./second.js";
import "./third.js";
"""
    units = module.encode("utf-16-le")
    found = [units[2 * start : 2 * end].decode("utf-16-le") for start, end in _imports(module)]
    assert found == ["./third.js", "./second.js", "./first.js"]


def test_the_page_holds_its_modules_whole(prototypes):
    built, path = prototypes.get("minimal")
    texts = [script.read_text("utf-8") for script in (FOLDER / "scripts").glob("*.js")]
    page = path.read_text("utf-8").replace("<\\", "<")
    assert all(text in page for text in [built.compilation.kernel("js").text, *texts])


def test_the_hook_is_there_once_the_page_has_loaded(browser, prototypes):
    with browser.new_page() as page:
        page.add_init_script("addEventListener('load', () => (globalThis.found = typeof __ashdeck))")
        page.goto(prototypes.get("minimal")[1].as_uri())
        assert page.evaluate("found") == "object"


def test_the_page_works_under_the_policy_that_the_manual_gives(browser, prototypes, tmp_path):
    policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' blob:"
    head = f'<head><meta http-equiv="Content-Security-Policy" content="{policy}">'
    path = tmp_path / "hosted.html"
    path.write_text(prototypes.get("minimal")[1].read_text("utf-8").replace("<head>", head, 1), "utf-8")
    with browser.new_page() as page:
        page.goto(f"{path.as_uri()}#set=enemyHp%3D24")
        page.click('[data-key="panel"]')
        assert page.locator(".study[aria-busy=false] .after").text_content() == "527"


def test_the_hook_follows_the_rounds_that_were_built(visit):
    player = visit(ROUNDS)

    def height(call):
        return json.loads(player.page.evaluate(f"__ashdeck.{call}"))["height"]

    assert [height("run()"), height("iterated()"), height("iterated('careful')")] == [2, 8, 6]
    assert player.address["set"] == ["params.step=3"]
    assert height("iterated('brief')") == 10
    assert player.page.evaluate("__ashdeck.iterated('amended')") is None
    stops = "[undefined, 'free', 'brief', 'amended'].map((name) => __ashdeck.stopLossRound(name))"
    assert player.page.evaluate(stops) == ["2", None, "1", "1"]


def test_a_formula_shows_what_it_now_comes_to(visit):
    player = visit(DERIVED, "set=size%3D5")
    player.press("panel")
    player.click("#panel summary:has-text('ox')")
    fields = [player.page.get_by_label(name, exact=True) for name in ("params.twice", "ox.weight", "ox.load")]
    assert [field.get_attribute("placeholder") for field in fields] == ["10", "11", "15"]
    assert "= 1 * (2 *\n    params.size)" in player.text("#panel")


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
    assert "entry=gone, seed=0, set=nothing=1, set=enemyHp=x. Move 2, “<b>”," in player.text(".notice")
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


def wide_spec(number):
    """Each part that the page is told of is wide, and holds the number."""
    terms = " +\n".join(f"params.p{at} * {number if at == 30 else 1}" for at in range(60))
    settings = "\n".join(f"set params.p{at} = {number if at == 30 else 2}" for at in range(60))
    return f"""
params {{ {"; ".join(f"p{at} = 1" for at in range(60))}; all = ({terms}) }}
kind item {{ {"; ".join(f"stat{at} = {number if at == 30 else 0}" for at in range(60))} }}
item one {{}}
game wait {{ command rest {{ say "Resting" }}; win when true }}
study wide {{ play = wait; policy = random; seeds = 1..2; metric sum = runs + {number} + ({terms}) }}
rounds many of wide {{ round only {{ {settings} }} }}
test pinned {{ play = wait; {settings}; expect won }}
"""


def test_an_edit_changes_only_short_lines_of_the_facts(prototypes):
    def facts(spec):
        page = prototypes.get(spec)[1].read_text("utf-8")
        return page.partition('<script id="facts"')[2].partition("</script>")[0].split("\n")

    before, after = facts(wide_spec(3)), facts(wide_spec(4))
    assert facts(f"# A comment.\n{wide_spec(3)}") == before
    assert max(map(len, before + after)) < LONGEST_LINE + 20
    changed = [new for old, new in zip(before, after, strict=True) if old != new]
    assert 0 < len("".join(changed)) < 300


def test_each_script_imports_the_names_that_it_uses():
    """A missing import would show only when its line runs."""
    texts = {path.stem: path.read_text("utf-8") for path in (FOLDER / "scripts").glob("*.js")}
    declaration = r"^(export )?(?:function|class|const|let) (\w+)"
    declared = [
        (found[2], name, found[1]) for name, t in texts.items() for found in re.finditer(declaration, t, re.M)
    ]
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
    project.replace("generated/minimal/prototype.html", '"params.enemyAttack",5', '"params.enemyAttack",6')
    _, err, code = verify("--kernels", "generated/minimal")
    assert code == 1
    assert "The page and Python differ in playerHp" in err

    project.run("build", spec)
    project.replace("generated/minimal/prototype.html", "playerHp: 30", "playerHp: 31")
    _, err, code = verify("--kernels", "generated/minimal")
    assert code == 1
    assert "The page and Python differ in playerHp" in err

    _, err, code = verify(env={"ASHDSL_CHROMIUM": "no-such-browser"})
    assert code == 2
    assert "error[NO_BROWSER]" in err
