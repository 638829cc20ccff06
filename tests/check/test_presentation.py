"""`table` and `help` change what the page shows, and nothing else."""

import re
from pathlib import Path

import pytest

from ashdsl.analysis.relevance import bounds
from ashdsl.check.checker import check, check_text
from ashdsl.check.sources import gather
from ashdsl.diagnostics import Source
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.syntax import tree
from ashdsl.syntax.formatter import format_source
from tests.parity.targets import import_kernel

PLAIN = """\
kind card { cost = 1; var up = 0 }
card jab {}
state { mood = 0 }
game g {
  state { pot = 0 }
  zone hand of card
  setup { copy jab to hand }
  command bet { let n = choose bid(n in 1..3); pot += n * roll(1, 2) * jab.cost; mood += 1 }
  win when pot > 6
}
story tale { scene start { fight g() won -> home lost -> home }; ending home {} }
study s { play = tale; policy = random; seeds = 1..20; metric m = total(pot); metric r = consistencyResidual }
"""
DRESSED = f"""{PLAIN}
table {{ middle {{ pot as die click bet }}; kind card {{ topLeft mood = mood + self.up; copies cost }} }}
help {{ title = "Bets"; "A jab costs {{jab.cost}}."; pot: "So far." }}
"""
RULE_SET = """\
kind card { cost = 1; block = 0 }
game g { state { hp = 5 }; zone hand of card; show { hp of 9; lost = 9 - hp; hand } }
table { top { hp as gauge; lost }; bottom { hand as fan } }
table { kind card { topLeft cost = "{self.cost}E"; mark block } }
help { title = "Theirs"; "Their rules."; hp: "Health."; lost: "Wounds." }
"""


def opened(text, **others):
    files = {"game": text, **others}
    return Compilation.open(Path("game.ash"), read=lambda path: files[path.stem].encode())


def test_they_change_no_study_kernel_and_nothing_that_a_search_keeps():
    plain, dressed = opened(PLAIN), opened(DRESSED)
    # Its table of lines lists every place that can fault, whether it has that code or not.
    texts = [re.sub("const SITES = .*", "", c.study_kernel(c.spec.studies[0]).text) for c in (plain, dressed)]
    assert texts[0] == texts[1]
    assert bounds(dressed.spec, "tale", False, False) == bounds(plain.spec, "tale", False, False)


def test_they_change_no_metric(project):
    rows = [project.json("measure", project.write("a.ash", text), "s")["rows"] for text in (PLAIN, DRESSED)]
    assert rows[0] and rows[0] == rows[1]


def test_they_change_no_digest_and_no_save():
    kernels = [import_kernel("py", opened(text).kernel("py").text) for text in (PLAIN, DRESSED)]
    plain, dressed = (kernel.start("tale", 3) for kernel in kernels)
    for word in ("bet", "bid2", "bet"):
        assert plain.send(word) is dressed.send(word) is None
        assert (plain.digest(), plain.save()) == (dressed.digest(), dressed.save())
    assert kernels[1].load(plain.save()).view() == dressed.view() != plain.view()


@pytest.fixture
def with_rule_set(tmp_path, monkeypatch):
    (tmp_path / "small.ash").write_text(RULE_SET, "utf-8")
    monkeypatch.setattr(gather, "STD", tmp_path)
    return lambda text: check_text(f'{text}\nuse "std:small"').require()


def test_a_specs_own_lines_replace_its_rule_sets(with_rule_set):
    spec = with_rule_set(
        "table { left { hand as row }; kind card { topRight cost; hide block } }\n"
        'help { title = "Mine"; "My rules."; hp: "Life." }'
    )
    placed = [(each.area, *each.names) for each in spec.table.placings]
    assert placed == [("top", "hp"), ("top", "lost"), ("left", "hand")]
    assert spec.table.looks[0].parts == (("topRight", "cost"), ("hide", "block"))
    assert [name for name, _ in spec.kinds[0].face] == ["cost"]
    assert [each.text for each in (spec.help.title, *spec.help.paragraphs)] == [
        "Mine",
        "My rules.",
        "Their rules.",
    ]
    assert [each.wording.text for each in spec.help.meanings] == ["Life.", "Wounds."]


def test_a_rule_sets_line_goes_with_what_the_spec_amends_away(with_rule_set):
    spec = with_rule_set("amend game g { show { hp; hand } }")
    assert [each.names for each in spec.table.placings] == [("hand",)]
    assert [each.term for each in spec.help.meanings] == ["hp"]


@pytest.mark.parametrize("name", [path.stem for path in sorted(gather.STD.glob("*.ash"))])
def test_no_line_of_a_rule_set_is_passed_over_for_a_mistake_of_its_own(name):
    text = (gather.STD / f"{name}.ash").read_text("utf-8")
    found = check(gather.text_sources(text, "own")).diagnostics
    blocks = tree.only(gather.text_sources(text, "own").declarations, tree.Table | tree.Help)
    assert not [d for d in found for block in blocks if block.span.start <= d.span.start < block.span.end]


def test_the_blocks_of_used_files_add_up():
    spec = opened(f'{DRESSED}use "more"', more="table { left { hand } }\n# @zh mood = 心情").spec
    assert [each.area for each in spec.table.placings] == ["middle", "left"]
    assert spec.script.languages["zh"].names["mood"] == "心情"


def test_their_words_are_still_free_as_names():
    spec = check_text(
        "kind table { picture = 1 }; kind help { click = 2 }; kind picture {}\n"
        'table oak { picture = 2 }; help tip "Tip" {}; picture view {}; amend table oak { picture = 3 }\n'
        "game g { state { table = 0; click = 0 }; command help { table += click }; command picture {} }\n"
        'table { top { table click help; click as die click picture }; picture view "a.png" }\n'
        'help { help: "Aid." }'
    ).require()
    assert [design.name for kind in spec.kinds for design in kind.designs] == ["oak", "tip", "view"]
    assert [each.names for each in spec.table.placings] == [("table",), ("click",)]


def test_a_gloss_with_no_name_is_no_heading_of_a_sheet():
    text = 'kind card { cost = 0; damage = 0 }\n# @zh cost = 费用\nhelp { "damage"\n# @zh = 费用\n}\n'
    spec = opened(f'{text}card from "cards.csv"', cards="名称,费用\n斩,3\n").spec
    assert {each.name: each.value for each in spec.tunables} == {"斩.cost": 3}


def test_they_are_formatted():
    typed = "table{\ntop{a[ 0 ]+b  as pile click x ,y( 1 )}\nkind k{rank=- 1}\n}\n"
    typed += 'help{\n"a" :"b"\n# @zh = 乙\nc:"d"}'
    assert format_source(Source("a.ash", typed)) == (
        "table {\n  top { a[0] + b as pile click x, y(1) }\n  kind k { rank = -1 }\n}\n"
        'help {\n  "a": "b"\n  # @zh = 乙\n  c: "d"\n}\n'
    )
