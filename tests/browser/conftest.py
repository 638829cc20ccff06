"""One Chromium for all of these tests, and pages that fail a test if they complain."""

import contextlib
import fcntl
import functools
import json
import os
import platform
import re
import subprocess
import sys
import uuid
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from ashdsl.cli.options import Flags
from ashdsl.cli.workers import open_runner
from ashdsl.diagnostics import InputError
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.building.built import FILES, Built
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.layout import PROTOTYPE
from ashdsl.web.chromium import named_chromium, open_chromium, watch

SPECS = Path(__file__).parents[2] / "specs"


def install_chromium():
    """Debian's where that can be installed, or else playwright's own. Ubuntu's is only a stub for a snap."""
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if is_root and platform.freedesktop_os_release()["ID"] == "debian":
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        # One source that is out of reach fails the update, though the package may still be had.
        subprocess.run(["apt-get", "update"])
        subprocess.run(["apt-get", "install", "-y", "--no-upgrade", "chromium"], env=unattended, check=True)
    else:
        # Anyone else would be asked for a password, by a prompt that pytest hides.
        libraries = ["--with-deps"] if is_root else []
        subprocess.run([sys.executable, "-m", "playwright", "install", *libraries, "chromium"], check=True)


@pytest.fixture(scope="package")
def browser():
    with contextlib.ExitStack() as stack:
        # Workers take turns, so that one installs and none starts a browser that is half there.
        with open(__file__) as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)
            try:
                started = stack.enter_context(open_chromium())
            except InputError:
                if named_chromium():
                    raise
                install_chromium()
                started = stack.enter_context(open_chromium())
        yield started


class Prototypes:
    """Builds each spec's page once. Long studies are cut short."""

    def __init__(self, runner, folder):
        self.runner, self.folder, self.made = runner, folder, {}

    def get(self, spec):
        """`spec` is an example's name, a spec's text, or its path."""
        if spec not in self.made:
            folder = self.folder / str(len(self.made))
            folder.mkdir(exist_ok=True)
            if isinstance(spec, Path):
                path = spec
            elif spec.isidentifier():
                path = SPECS / f"{spec}.ash"
            else:
                path = folder / "trial.ash"
                path.write_text(spec, "utf-8")
            built = Built(self.runner, Compilation.open(path, read=_with_fewer_seeds))
            (folder / PROTOTYPE).write_bytes(FILES[PROTOTYPE](built).encode())
            self.made[spec] = built, folder / PROTOTYPE
        return self.made[spec]


def _with_fewer_seeds(path):
    return re.sub(rb"seeds = 1\.\.\d+00\n", b"seeds = 1..60\n", path.read_bytes())


@pytest.fixture(scope="package")
def prototypes(tmp_path_factory):
    with open_runner(Flags(jobs=1)) as runner:
        yield Prototypes(runner, tmp_path_factory.mktemp("pages"))


def centre_of(locator):
    box = locator.first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    """A page, with the simulator that it must agree with."""

    def __init__(self, page, built):
        self.page, self.built = page, built

    def click(self, selector):
        # Not waiting for the element to stand still saves two frames; nothing here moves.
        self.page.locator(selector).first.click(force=True)

    def press(self, key):
        self.click(f'[data-key="{key}"]')

    def send(self, commands):
        for command in commands.split():
            self.click(f'#stage [data-command="{command}"]')

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def text(self, selector):
        return self.page.locator(selector).first.text_content()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def tip(self):
        return self.text("#tip:popover-open")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def twice(self, selector, touch=False):
        """A double click, or a double tap that takes no time, however slow the machine."""
        x, y = centre_of(self.page.locator(selector))
        self.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
        if not touch:
            self.page.mouse.dblclick(x, y)
        for _ in range(2 * touch):
            self.page.touchscreen.tap(x, y)

    @contextlib.contextmanager
    def finger(self):
        """Gives what puts a finger down and then moves it."""
        session, types = self.page.context.new_cdp_session(self.page), iter(["touchStart"])

        def touch(x, y):
            event = {"type": next(types, "touchMove"), "touchPoints": [{"x": x, "y": y}]}
            session.send("Input.dispatchTouchEvent", event)

        yield touch
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def drag(self, source, target, touch=False):
        (x, y), end = (centre_of(self.page.locator(each)) for each in (source, target))
        way = [(x, y), (x, y - 25), end]
        if touch:
            with self.finger() as move:
                for point in way:
                    move(*point)
            return
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        for point in way:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def tune(self, name, value):
        field = self.page.get_by_label(name, exact=True)
        field.fill(str(value))
        field.press("Enter")

    @property
    def address(self):
        return parse_qs(self.page.evaluate("location.hash.slice(1)"))

    @property
    def moves(self):
        return self.address.get("moves", [""])[0].split()

    def digest(self, tunables=None):
        """The page's, after checking that Python gives the same for the moves in its address."""
        address = self.address
        run = Playthrough(address["entry"][0], int(address["seed"][0]), tunables or {}, tuple(self.moves))
        expected = json.loads(self.built.runner.pool.play(self.built.compilation.kernel("py"), run).digest)
        assert self.page.evaluate("__ashdeck.snapshot()") == expected
        return expected


@pytest.fixture(scope="package")
def tabs(browser):
    """A tab for each locale and pointer, and all complaints. Opening a tab costs more than most tests."""
    complaints = []

    @functools.cache
    def tab(locale, touch):
        page = browser.new_page(offline=True, locale=locale, has_touch=touch)
        watch(page, complaints)
        return page

    return tab, complaints


@pytest.fixture
def visit(tabs, prototypes):
    tab, complaints = tabs
    complaints.clear()

    def opened(spec, address="", locale="en-US", width=1280, height=800, touch=False, motion=False):
        built, path = prototypes.get(spec)
        page = tab(locale, touch)
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        page.evaluate("location.protocol === 'file:' && sessionStorage.clear()")
        page.set_viewport_size({"width": width, "height": height})
        # With only the fragment changed, the page would not load again.
        page.goto(f"{path.as_uri()}?{uuid.uuid4().hex}#{address}")
        return Player(page, built)

    yield opened
    assert complaints == []
