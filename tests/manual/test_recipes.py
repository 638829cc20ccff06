"""Each recipe compiles by itself in the page's game, and does what its card's text says."""

import re
from functools import cache
from pathlib import Path

import pytest

from ashdsl.check.checker import check_text
from tests.manual.pages import blocks, read
from tests.manual.playing import failures
from tests.parity.targets import build_text

PAGE = "docs/recipes.md"
(GAME,) = [block.text for block in blocks(PAGE) if block.language == "ash"]
RECIPES = {block.text.split()[1]: block.text for block in blocks(PAGE) if block.language == "ash-recipe"}
PLAYS = Path(__file__).with_name("recipes.ash").read_text("utf-8")
CARDS = [title.lower() for title in re.findall(r"^> \*\*(\w+)\.\*\* \w", read(PAGE), re.MULTILINE)]
BRAWL = "study brawl { policy = random; seeds = 1..40; metric finished = permille(ended) }"


@cache
def all_together():
    return build_text("\n".join([GAME, *RECIPES.values(), PLAYS, BRAWL]))


def test_each_recipe_stands_beside_its_cards_text():
    assert [card for card in CARDS if card in RECIPES] == [*RECIPES]
    assert f"Here are {len(RECIPES)} effects" in read(PAGE)


@pytest.mark.parametrize("card", RECIPES)
def test_a_recipe_needs_only_the_game(card):
    assert list(check_text(GAME + RECIPES[card]).diagnostics) == []


@pytest.mark.parametrize("card", CARDS)
def test_a_recipe_does_what_its_text_says(card):
    built = all_together()
    tests = [test for test in built.spec.tests if re.match(f"{card}[A-Z]", test.name)]
    assert tests
    assert failures(built, tests) == []


def test_the_recipes_play_together_without_a_fault():
    built = all_together()
    summary = built.kernels["py"].Lab({}).run("brawl", 1, 40)
    assert summary["faults"] == []
    assert summary["slots"][-1][1:3] == [40, "40"]
