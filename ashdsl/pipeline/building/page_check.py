"""`verify --browser`: plays the prototype in Chromium, and compares it with the Python simulator."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qs, urlencode

from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.playthroughs import changed_fields
from ashdsl.analysis.result import Result, listed
from ashdsl.analysis.runner import tunables_of
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import Tunables
from ashdsl.harness.trace import Playthrough
from ashdsl.model.spec import Study
from ashdsl.pipeline.building.built import FILES, Built
from ashdsl.pipeline.compiling.targets import REFERENCE_TARGET
from ashdsl.pipeline.storage.files import require_writable, shown_path, write_files
from ashdsl.pipeline.storage.layout import PROTOTYPE, generated_folder
from ashdsl.web.chromium import open_chromium, watch
from ashdsl.web.studies import kept_tunables
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    from playwright.sync_api import Page

SCREENSHOT = "screenshot.png"
MOST_CLICKS = 30
CLICK = """(turn) => {
  const controls = document.querySelectorAll("#stage [data-legal]");
  controls[turn % controls.length]?.click();
  return controls.length > 0;
}"""
IS_PAINTED = """() => {
  const canvas = document.querySelector("canvas");
  const pixels = canvas?.getContext("2d").getImageData(0, 0, 640, 360).data;
  return Boolean(pixels) && new Set(new Uint32Array(pixels.buffer)).size > 1;
}"""


def verify_page(built: Built, seed: int, folder: Path | None, verified: Result) -> None:
    """Adds to what `verify` found. The page is a fresh one, or the one in `folder`."""
    compilation = built.compilation
    screenshot = (folder or generated_folder(compilation.path)) / SCREENSHOT
    require_writable(screenshot)
    if folder and not (folder / PROTOTYPE).is_file():
        fix = phrase("Give --kernels a folder that `ashdsl build` wrote, such as generated/NAME.")
        raise InputError(
            Diagnostic(
                "NO_KERNEL", phrase("There is no {prototype}.", prototype=PROTOTYPE), shown_path(folder), fix
            )
        )
    with tempfile.TemporaryDirectory() as scratch, open_chromium() as browser:
        path = (folder or Path(scratch)).absolute() / PROTOTYPE
        try:
            if not folder:
                path.write_bytes(FILES[PROTOTYPE](built).encode())
        except Abandoned as abandoned:
            verified.failures = abandoned.failures
            return
        visit = _Visit(built, browser.new_page(viewport={"width": 1280, "height": 800}), path)
        rows = [dict(zip(verified.columns, row, strict=True)) for row in visit.checks(seed)]
    found = (
        phrase("two loads of the page give Python's digest")
        if rows
        else phrase("the page loads and draws its canvas")
    )
    if not visit.complaints:
        verified.notes.append(phrase("In Chromium, {found}.", found=found))
    if visit.picture:
        write_files({screenshot: visit.picture})
        verified.notes.append(phrase("Saved {path}.", path=shown_path(screenshot)))
    place = shown_path(path if folder else compilation.path)
    fix = (
        phrase("`ashdsl build` writes it again.")
        if folder
        else phrase("This is a bug in ashdsl. Please report it.")
    )
    page = {"equal": not visit.complaints, "screenshot": shown_path(screenshot) if visit.picture else None}
    verified.rows += rows
    verified.summary |= {"equal": not visit.complaints, "browser": page}
    verified.failures = [Diagnostic("BAD_PAGE", text, place, fix) for text in dict.fromkeys(visit.complaints)]


@dataclass
class _Visit:
    built: Built
    page: Page
    path: Path
    picture: bytes | None = None
    complaints: list[str] = field(default_factory=list)

    def checks(self, seed: int) -> Iterator[tuple[str, str, int, int, bool]]:
        from playwright.sync_api import Error

        spec = self.built.compilation.spec
        watch(self.page, self.complaints)
        try:
            self._load(urlencode({"seed": seed}))
            self.picture = self.page.screenshot()
            for entry in spec.entries:
                self._load(urlencode({"entry": entry.name, "seed": seed}))
                all(self.page.evaluate(CLICK, turn) for turn in range(MOST_CLICKS))
                yield self._compare(entry.name)
            compilation, studies = self.built.compilation, {study.name: study for study in spec.studies}
            if spec.rounds or spec.tests:
                self.page.evaluate("__ashdeck.run()")
                pinned = self._baseline(studies[spec.rounds[0].study], {}) if spec.rounds else None
                yield self._compare("run()", pinned)
            for rounds in spec.rounds[:1]:
                kept = kept_tunables(compilation, rounds, self.built.rounds[rounds.name])
                if kept is not None:
                    self.page.evaluate("__ashdeck.iterated()")
                    yield self._compare("iterated()", self._baseline(studies[rounds.study], kept))
        except Error as error:
            self.complaints.append(
                phrase("The page does not work: {splitlines}", splitlines=error.message.splitlines()[0])
            )

    def _baseline(self, study: Study, kept: Tunables) -> Tunables:
        """The tunables of the study's first run, after the rounds that were kept."""
        compilation = self.built.compilation
        recorded = compilation.recordings(study).recordings[0].tunables if study.replay else ()
        return tunables_of(compilation, study, {**dict(recorded), **kept})

    def _load(self, address: str) -> None:
        self.page.goto("about:blank")
        self.page.goto(f"{self.path.as_uri()}#{address}")
        self.page.wait_for_function("__ashdeck.canvasDrawn")
        if not self.page.evaluate(IS_PAINTED):
            self.complaints.append(phrase("The page's canvas is blank."))

    def _compare(self, name: str, kept: Tunables | None = None) -> tuple[str, str, int, int, bool]:
        """What is on show, and a second load of its address, against Python."""
        # The address bar leaves out answers that are still sealed.
        address = self.page.evaluate(
            "(history.state?.run?.address ?? history.state ?? location.hash).slice(1)"
        )
        shown = [self.page.evaluate("JSON.stringify(__ashdeck.snapshot())")]
        self._load(address)
        shown.append(self.page.evaluate("JSON.stringify(__ashdeck.snapshot())"))
        playthrough = self._playthrough(address, kept or self.built.compilation.tunables)
        trace = self.built.runner.pool.play(self.built.compilation.kernel(REFERENCE_TARGET), playthrough)
        expected = json.loads(trace.digest or "{}")
        fields = sorted({key for text in shown for key in changed_fields(expected, json.loads(text) or {})})
        if fields:
            run = self.built.compilation.command_line(playthrough)
            self.complaints.append(
                phrase("The page and Python differ in {fields}, after: {run}", fields=listed(fields), run=run)
            )
        return "page", name, len(shown), len(playthrough.commands), not fields

    def _playthrough(self, address: str, given: Tunables) -> Playthrough:
        parts = {key: values[0] for key, values in parse_qs(address).items()}
        pins = [test.pins for test in self.built.compilation.spec.tests if test.name == parts.get("test")]
        pinned = {name: value for each in pins for name, value in each.items() if value is not None}
        tunables = {**given, **pinned}
        moves = tuple(parts.get("moves", "").split())
        return Playthrough(parts["entry"], int(parts["seed"]), tunables, moves, test=parts.get("test"))
