"""Starts a headless Chromium, and watches what a page does in it."""

from __future__ import annotations

import contextlib
import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ashdsl.diagnostics import Diagnostic, InputError

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

NAMES_ON_PATH = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
WHERE_TO_GET_ONE = (
    "Install Chromium, run `python -m playwright install chromium`, "
    "or set ASHDSL_CHROMIUM to the full path of Chrome or Edge."
)


def named_chromium() -> str | None:
    """The one that ASHDSL_CHROMIUM names, else one on PATH. None stands for playwright's own."""
    return os.environ.get("ASHDSL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES_ON_PATH)), None)


@contextlib.contextmanager
def open_chromium() -> Iterator[Browser]:
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        fix = 'In your clone of ashdsl, run `pip install ".[browser]"`.'
        raise InputError(Diagnostic("NO_BROWSER", "Checking the page needs playwright.", fix=fix)) from None
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=named_chromium(), args=["--disable-gpu"])
        except Error as error:
            message = f"Chromium did not start: {error.message.splitlines()[0]}"
            raise InputError(Diagnostic("NO_BROWSER", message, fix=WHERE_TO_GET_ONE)) from None
        with contextlib.closing(browser):
            yield browser


@dataclass
class Watch:
    """What a page must not do: report an error, or ask for anything but itself and its own worker."""

    complaints: list[str] = field(default_factory=list)

    def follow(self, page: Page) -> None:
        page.on("pageerror", lambda error: self.complaints.append(f"It raised an error: {error.message}"))
        page.on("console", lambda line: self._note(line.type == "error", f"It logged an error: {line.text}"))
        page.on(
            "request",
            lambda request: self._note(
                not request.is_navigation_request() and not request.url.startswith("blob:"),
                f"It asked for {request.url}",
            ),
        )

    def _note(self, is_wrong: bool, complaint: str) -> None:
        if is_wrong:
            self.complaints.append(complaint)
