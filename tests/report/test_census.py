SPEC = """
kind card { cost = 0 }
kind charm { luck = 0 }
card cheap {}
card dear { cost = 9 }
card tempting { cost = 1 }
card prize { cost = 9 }
charm unused {}
zone shelf of card
setup { copy prize to shelf }
game bout {
  state { spent = -1 }
  command play(c in every card) {
    require c.cost < 5 else tooDear
    spent = c.cost
    if c is tempting { say "Only imagined." } else { say "Played." }
  }
  win when spent >= 0
}
story road {
  scene gate {
    choice grab(c in shelf, target in every charm) "Take {c}" -> pit
  }
  scene pit { fight bout() won -> home lost -> grave }
  ending home { say "Home." }
  ending grave { say Digger "Never." }
}
story elsewhere { scene off { goto -> away }; ending away { say "Another story." } }
policy thrifty { play(c) = -after(spent) }
study whole { play = road; policy = thrifty; seeds = 1..5000; metric n = runs }
study alone { play = bout; policy = random; seeds = 1..50; metric n = runs }
"""


def test_a_study_lists_what_was_never_played_or_shown(project, target):
    spec = project.write("bout.ash", SPEC)
    summary = project.json("measure", spec, "whole", "--target", target)["summary"]
    assert summary["censusRuns"] == 2000
    assert summary["unplayed"] == ["dear", "tempting"]
    assert summary["unshown"] == [
        {"place": "bout.ash:16", "source": 'say "Only imagined."'},
        {"place": "bout.ash:26", "source": 'say Digger "Never."'},
    ]


def test_to_buy_a_card_is_not_to_play_it(project):
    bought = SPEC.replace('"Take {c}" -> pit', '"Take {c}" { copy c to deck } -> pit') + "zone deck of card"
    bought = bought.replace("in every card", "in deck").replace("setup { ", "setup { copy cheap to deck; ")
    summary = project.json("measure", project.write("bout.ash", bought), "whole")["summary"]
    assert summary["heldUnplayed"] == {"prize": 2000}


def test_the_lists_follow_the_entry_and_the_tunables(project):
    spec = project.write("bout.ash", SPEC)
    out = project.run("measure", spec, "alone", "--set", "dear.cost=0").out
    assert "Held but never played in 50 runs: prize (held in 50)." in out
    assert "never shown" not in out
