"""`preview`, `design`, `copies`, `memory` and `recount`, on each target that a client can use."""

import json
from functools import cache

import pytest

from ashdsl.link.linker import link
from tests.parity.remote import import_hosted
from tests.parity.targets import build_text, import_kernel
from tests.targets import csharp
from tests.targets.agreement import named, source_of

SPEC = """
params { blow = 2 }
kind card { n = 0; var wear = 0; text = "Deals {self.n + bonus}" }
card pawn { n = 1 }
card rook { n = 5 }
card ghost {}
state { bonus = 0 }
game g {
  seats a, b { state { life = 30 }; zone hand of card hidden }
  zone deck of card facedown
  zone board of card
  setup {
    copy rook to board; copy pawn to a.hand; copy pawn to b.hand
    repeat 2 { copy pawn to deck; copy rook to deck }
    deck[0].wear = 3
    shuffle deck
  }
  command hit { next(me).life -= params.blow; say "Ouch."; active = next(me) }
  command gamble { bonus += 1; b.life -= 1; b.life -= roll(1, 3) }
  command draw when size(deck) > 0 { me.life -= 1; move deck[0] to me.hand }
  command bury(c in me.hand) "Bury {c}" { move c to deck }
  command ask { choose by next(me) { choice yes { me.life -= 1 }; choice no { me.life -= 2 } } }
  command crash when params.blow == 0 { a.life = 20; a.life = 1 / bonus }
  command never { require bonus < 0 else no }
  end when a.life <= 0 or b.life <= 0
  score(s) = s.life
  show { a.life; b.life; both = a.life + b.life; board; me.hand; deck }
}
table { kind card { topLeft might = self.n + bonus } }
policy scripted = script "hit ask hit yes no" * 9
policy thinker = think 8
policy searcher = search 1
"""
OPEN = """
kind card {}
card pawn {}
game g { zone hand of card; setup { copy pawn to hand }; command play(c in hand) "Play {c}" { remove c } }
policy scripted = script "play0" * 2
"""
UNSURE = {"type": "unsure"}


@cache
def load_kernel(target, name):
    specs = {"secret": named("secret", SPEC), "open": named("open", OPEN)}
    source = source_of(specs[name], target)
    if target == "cs":
        csharp.compile_together("mono", [source_of(built, "cs") for built in specs.values()])
        return csharp.served("mono", source)
    return import_hosted(target, source, "luajit") if target == "lua" else import_kernel(target, source)


@pytest.fixture(params=["py", "js", "cs", "lua"])
def client(request):
    return request.param


@pytest.fixture
def kernel(client):
    return load_kernel(client, "secret")


def changes(events):
    return [(event["name"], event["value"]) for event in events if event["type"] == "changed"]


@pytest.mark.parametrize("word", ["hit", "bury0", "ask", "concede"])
def test_a_sure_preview_is_what_sending_tells(kernel, word):
    play = kernel.start()
    save, preview = play.save(), play.preview(word)
    assert play.save() == save
    play.send(word)
    assert preview == play.events("a") != []


def test_a_preview_stops_at_dice_with_what_is_computed_there(kernel):
    preview = kernel.start().preview("gamble")
    assert changes(preview) == [("b.life", 29), ("both", 59)]
    pieces = [event["piece"] for event in preview if event["type"] == "altered"]
    assert [(each["text"], each["face"]) for each in pieces] == [
        (f"Deals {n}", {"might": str(n)}) for n in (6, 2)
    ]
    assert preview[-1] == UNSURE


def test_a_preview_stops_at_a_secret_and_at_a_fault(kernel):
    play = kernel.start(None, 1, {"params.blow": 0})
    for word, life in (("draw", 29), ("crash", 20)):
        *sure, last = play.preview(word)
        assert (changes(sure), len(sure), last) == ([("a.life", life), ("both", life + 30)], 2, UNSURE)
    assert not play.done()


def test_what_would_not_be_accepted_previews_as_nothing(kernel):
    play = kernel.start()
    assert [play.preview(word) for word in ("oops", "never", "bury7", "yes", "")] == [[]] * 5
    play.send("concede")
    assert play.preview("hit") == []
    with pytest.raises(ValueError, match="must be text"):
        play.preview(None)


def test_a_design_and_its_copies_read_as_they_do_now(kernel):
    play = kernel.start()
    play.send("gamble")
    rook, pawns = play.design("rook"), play.copies("pawn")
    assert (rook["id"], rook["text"], rook["face"]) == (None, "Deals 6", {"might": "6"})
    assert play.copies("rook") == [rook] * 3
    assert sorted(each["fields"]["wear"] for each in pawns) == [0, 0, 0, 3]
    assert {(each["id"], each["face"]["might"]) for each in pawns} == {(None, "2")}
    assert play.copies("ghost") == []
    for member in (play.design, play.copies):
        for name in ("queen", "a", None):
            with pytest.raises(ValueError, match="there is no design"):
                member(name)


@pytest.mark.parametrize("policy", ["random", "scripted", "thinker", "searcher"])
def test_a_save_and_a_memory_choose_as_the_playthrough_does(kernel, policy):
    play, asked = kernel.start(None, 3, {"params.blow": 4}), 0
    for word in ("hit", "ask", "no", "draw", "ask", "yes"):
        asked += play.status()["asking"] is not None
        twin = kernel.load(play.save())
        twin.remember(play.memory())
        assert (twin.choose(policy), twin.memory()) == (play.choose(policy), play.memory())
        assert play.send(word) is None
    assert asked == 2 and play.memory() != kernel.load(play.save()).memory()


def test_a_memory_is_the_same_text_on_every_target(kernel):
    plays = [each.start() for each in (kernel, load_kernel("py", "secret"))]
    assert len({(play.choose("random"), play.choose("scripted"), play.memory()) for play in plays}) == 1


def test_a_wrong_memory_is_refused_and_changes_nothing(kernel):
    play = kernel.start()
    good = play.memory()
    parts = [{"dice": row} for row in ([1, 2, 3], [1, 2, 3, -1], [1, 2, 3, 2**32], [1, 2, 3, "4"], None)]
    parts += [{"scripts": rows} for rows in (None, [], {"x": [1]}, {"x": [-1, 0]}, {"x": 1})]
    for text in ["", "[]", "7", None, good[:-1], *(json.dumps(json.loads(good) | part) for part in parts)]:
        with pytest.raises(ValueError, match="memory"):
            play.remember(text)
    assert play.memory() == good


def test_a_memory_from_before_an_edit_keeps_what_still_fits(kernel):
    play = kernel.start()
    for scripts, word in [({"scripted:a": [1, 0], "lost": [2, 2]}, "ask"), ({"scripted:a": [5, 0]}, "hit")]:
        play.remember(json.dumps({"dice": [1, 2, 3, 4], "scripts": scripts}))
        assert play.choose("scripted") == word


def test_a_recount_keeps_secrets(kernel):
    play = kernel.start()
    assert play.recount(["bury0"], "a")["label"] == "Bury pawn"
    assert play.recount(["bury0"], "b") == {"name": "bury", "label": None, "pieces": [None]}
    assert play.recount(["never"], "b") is None
    with pytest.raises(ValueError, match="the seat"):
        play.recount(["hit"], "c")


def test_without_secrets_a_recount_tells_all(client):
    play = load_kernel(client, "open").start()
    piece = play.view()["zones"][0]["pieces"][0]
    assert play.recount(["play0"]) == {"name": "play", "label": "Play pawn", "pieces": [piece]}


def test_wasm_and_a_study_have_none_of_this():
    built = build_text(SPEC + "study s { policy = random; seeds = 1..2; metric m = total(bonus) }")
    modules = [link(built.program), link(built.program, recycles=True), link(built.specialize("s").program)]
    found = [{"$doubt", "$memory", "$copies"} & {each.name for each in m.functions} for m in modules]
    assert [*map(len, found)] == [3, 0, 0]
