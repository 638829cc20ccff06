"""Which language a person reads, and a phrase in that language."""

from __future__ import annotations

import os
import sys

from ashdsl.wording.phrases import Phrase

LANGUAGES = ("en", "zh")
_WINDOWS_CHINESE = 0x04


def language(asked: str | None = None) -> str:
    """That of ASHDSL_LANG; else the locale that an editor `asked` for; else the system's."""
    if chosen := os.environ.get("ASHDSL_LANG") or asked:
        return _language_of(chosen)
    return "zh" if _language_of(_system_locale()) == "zh" and _can_show_chinese() else "en"


def _language_of(locale: str) -> str:
    return "zh" if locale.lower().startswith("zh") else "en"


def _system_locale() -> str:
    """By gettext's rules, and on Windows, which sets none of its variables, by the display language."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not locale and sys.platform == "win32":
        import ctypes

        return "zh" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_CHINESE else ""
    if locale.partition(".")[0] in ("", "C", "POSIX"):
        return ""
    preferred = os.environ.get("LANGUAGE", "").split(":")
    return next((each for each in preferred if each[:2] in LANGUAGES), locale)


def _can_show_chinese() -> bool:
    return bool("中".encode(getattr(sys.stdout, "encoding", None) or "utf-8", "ignore"))


def said(text: str, in_language: str | None = None) -> str:
    """As a plain string; by default, in the user's language."""
    if not isinstance(text, Phrase):
        return text
    if (in_language or language()) == "en":
        return str.__str__(text)
    from ashdsl.wording.chinese import in_chinese

    return in_chinese(text)
