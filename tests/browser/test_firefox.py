"""The core of the page's tests, in Debian's Firefox. Playwright drives only a Firefox of its own."""

import json
import shutil
import uuid
from urllib.parse import parse_qs

import pytest
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette
from marionette_driver.wait import Wait

from ashdsl.harness.trace import Playthrough
from tests.browser.touring import SHORTER, address_for, keys_for, tour

KEYS = {"ArrowLeft": Keys.LEFT, "ArrowRight": Keys.RIGHT, "Enter": Keys.RETURN}


class Firefox:
    def __init__(self, driver, prototypes):
        self.driver, self.prototypes = driver, prototypes

    def open(self, name, address=""):
        self.built, path = self.prototypes.get(name)
        self.driver.navigate(f"{path.as_uri()}?{uuid.uuid4().hex}#{address}")
        self.evaluate(
            "() => { window.errors = []; window.onerror = (message) => window.errors.push(message); }"
        )

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", [argument], sandbox=None)

    def text(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector)?.textContent ?? ''", selector)

    def point(self, selector):
        box = self.evaluate(
            "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()", selector
        )
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def pointer(self, sort="mouse"):
        return self.driver.actions.sequence("pointer", sort, {"pointerType": sort})

    def click(self, step):
        self.pointer().pointer_move(step["x"], step["y"], duration=0).click().perform()

    def press(self, step):
        keys = self.driver.actions.sequence("key", "keys")
        keys.send_keys([KEYS.get(key, key) for key in keys_for(step)]).perform()

    def moves(self):
        return parse_qs(self.evaluate("() => location.hash.slice(1)")).get("moves", [""])[0].split()


@pytest.fixture(scope="module")
def firefox(prototypes, tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "These tests need Firefox, which tests/run installs."
    folder = tmp_path_factory.mktemp("firefox")
    options = {
        "prefs": {"ui.prefersReducedMotion": 1},
        "gecko_log": str(folder / "log"),
        "workspace": str(folder),
    }
    driver = Marionette(bin=program, headless=True, port=0, **options)
    driver.start_session()
    driver.set_window_rect(width=1280, height=900)
    yield Firefox(driver, prototypes)
    driver.quit(in_app=False, clean=True)


@pytest.mark.parametrize(
    ("name", "more", "way"),
    [
        ("deckbuilder", "", "click"),
        ("klondike", "", "click"),
        ("four", "rival=alert", "click"),
        ("kuhn", "", "press"),
        ("lost_property", "", "press"),
    ],
)
def test_a_whole_game(firefox, name, more, way):
    tunables = SHORTER.get(name, {})
    firefox.open(name, address_for(tunables, more))
    tour(firefox.evaluate, getattr(firefox, way), is_by_keys=way == "press")
    spec, built = firefox.built.compilation.spec, firefox.built
    named = {f"params.{key}": value for key, value in tunables.items()}
    run = Playthrough(spec.default_entry, 1, named, tuple(firefox.moves()))
    expected = json.loads(built.runner.pool.play(built.compilation.kernel("py"), run).digest)
    assert firefox.evaluate("() => [__ashdeck.snapshot(), window.errors]") == [expected, []]


def test_a_tip_a_drag_a_double_click_and_a_hint(firefox):
    firefox.open("deckbuilder", "moves=delve")
    card, enemy = (
        firefox.point('.hands [data-design="mallet"]'),
        firefox.point('[data-zone="enemies"] .piece'),
    )
    firefox.pointer().pointer_move(*firefox.point('.hands [data-design="apron"]')).perform()
    assert "The Founder: Block 0 → 6" in Wait(firefox.driver).until(lambda _: firefox.text("#tip"))
    held = firefox.pointer().pointer_move(*card).pointer_down().pointer_move(card[0], card[1] - 30)
    held.pointer_move(*enemy).pointer_up().perform()
    firefox.pointer().pointer_move(*firefox.point('[data-command="e"]')).click().click().perform()
    assert firefox.moves() == ["delve", "a0,0", "e"]
    firefox.driver.actions.sequence("key", "keys").send_keys("h").perform()
    Wait(firefox.driver, timeout=60).until(lambda _: firefox.text(".advice").startswith("Hint from"))
