"""Starts a headless Chromium, and watches what a page does in it."""

from __future__ import annotations

import contextlib
import os
import shutil
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    from playwright.sync_api import Browser, ConsoleMessage, Page, Request

NAMES_ON_PATH = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
WHERE_TO_GET_ONE = phrase(
    "Install Chromium, run `python -m playwright install chromium`, or set "
    "ASHDSL_CHROMIUM to the full path of Chrome or Edge."
)


def named_chromium() -> str | None:
    """The one that ASHDSL_CHROMIUM names, else one on PATH. None stands for playwright's own."""
    return os.environ.get("ASHDSL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES_ON_PATH)), None)


@contextlib.contextmanager
def open_chromium() -> Iterator[Browser]:
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        fix = phrase('In your clone of ashdsl, run `pip install ".[browser]"`.')
        raise InputError(
            Diagnostic("NO_BROWSER", phrase("Checking the page needs playwright."), fix=fix)
        ) from None
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=named_chromium(), args=["--disable-gpu"])
        except Error as error:
            message = phrase("Chromium did not start: {splitlines}", splitlines=error.message.splitlines()[0])
            raise InputError(Diagnostic("NO_BROWSER", message, fix=WHERE_TO_GET_ONE)) from None
        with contextlib.closing(browser):
            yield browser


def watch(page: Page, complaints: list[str]) -> None:
    """Notes what a page must not do: report an error, or ask for anything but itself and its own worker."""

    def logged(line: ConsoleMessage) -> None:
        if line.type == "error":
            complaints.append(phrase("It logged an error: {line}", line=line.text))

    def asked(request: Request) -> None:
        if not request.is_navigation_request() and not request.url.startswith("blob:"):
            complaints.append(phrase("It asked for {url}", url=request.url))

    page.on(
        "pageerror",
        lambda error: complaints.append(phrase("It raised an error: {message}", message=error.message)),
    )
    page.on("console", logged)
    page.on("request", asked)
