"""Every example to an end: by pointer, by touch on a phone, and by keys alone. No seat is shown a secret.

With ASHDSL_EXAMPLES=1 no game is shortened.
"""

import os
from collections import Counter
from urllib.parse import parse_qs

import pytest

from tests.browser.touring import PLAYABLE, SHORTER, Witness, address_for, keys_for, names_in, tour

WITH_SECRETS = ("bids", "deckbuilder", "duel", "fiefs", "hearts", "klondike", "kuhn", "skirmish")


def assert_no_secret(player, steps, tunables):
    address = player.address
    witness = Witness(player.built, address["entry"][0], int(address["seed"][0]), tunables)
    viewer = "*"
    for step in steps:
        witness.catch_up(parse_qs(step["address"][1:]).get("moves", [""])[0].split())
        if not witness.play.done():
            own = address.get("seat", [witness.play.status()["active"] or "*"])[0]
            viewer = "*" if step["isCurtained"] else own
        assert names_in(step["markup"], witness.titles) - witness.known[viewer] == set(), step["address"]
        assert Counter(step["pieces"]) <= Counter(witness.designs_seen_by(viewer)), step["address"]


def play(visit, name, act, more="", is_by_keys=False, **screen):
    short = {} if os.environ.get("ASHDSL_EXAMPLES") else SHORTER.get(name, {})
    player = visit(name, address_for(short, more), **screen)
    steps = tour(player.page.evaluate, lambda step: act(player.page, step), is_by_keys)
    tunables = {f"params.{key}": value for key, value in short.items()}
    assert not player.has(".outcome.trouble")
    assert player.moves and "refused" not in player.address
    assert {step["overflow"] for step in steps} == {0}
    player.digest(tunables)
    return player, steps, tunables


def against_a_bot(prototypes, name):
    game = prototypes.get(name)[0].compilation.spec.game
    return "&rival=random" if game and game.seats else ""


@pytest.mark.parametrize("name", PLAYABLE)
def test_by_pointer(visit, prototypes, name):
    def click(page, step):
        page.mouse.click(step["x"], step["y"])

    played = play(visit, name, click, "seed=2" + against_a_bot(prototypes, name))
    if name in WITH_SECRETS:
        assert_no_secret(*played)


@pytest.mark.parametrize("name", PLAYABLE)
def test_by_touch_on_a_phone_in_chinese(visit, prototypes, name):
    def tap(page, step):
        page.touchscreen.tap(step["x"], step["y"])

    more = "seed=3" + against_a_bot(prototypes, name)
    player, _, _ = play(visit, name, tap, more, width=390, height=760, locale="zh-CN", touch=True)
    assert player.text('[data-key="help"]') == "帮助"


@pytest.mark.parametrize("name", PLAYABLE)
def test_by_keys_at_one_screen(visit, name):
    def press(page, step):
        for key in keys_for(step):
            page.keyboard.press(key)

    played = play(visit, name, press, "seed=4", is_by_keys=True)
    if name in WITH_SECRETS:
        assert_no_secret(*played)
