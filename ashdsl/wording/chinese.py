"""Puts a phrase together again from the Chinese in `zh.po`."""

from __future__ import annotations

import functools
import re
import string
from pathlib import Path

import polib

from ashdsl.wording.phrases import Phrase

CATALOGUE = Path(__file__).with_name("zh.po")
_JOINTS = {", ": "、", " and ": " 且 "}
_SIGNS = {", ": "，", ": ": "：", "; ": "；", ". ": "。", ".": "。", " (": "（", ")": "）"}
_SIGN = re.compile(r"[,:;.] |\.$| \(|\)")
_HAN = re.compile(r"[\u3400-\u9fff]")
_WIDE_SIGNS = tuple("，。：；、？！（）")


@functools.cache
def catalogue() -> dict[str, str]:
    """By the English, which is what the code says."""
    return {entry.msgid: entry.msgstr for entry in polib.pofile(str(CATALOGUE)).translated_entries()}


def has_words(key: str) -> bool:
    """A pattern that has only values, code and signs needs no translation."""
    return key not in _JOINTS and bool(re.search("[A-Za-z]", re.sub(r"^`[^`]*`$|{\w+[^{}]*}", "", key)))


def translation(text: Phrase) -> str:
    """What lacks one stays English."""
    if found := _JOINTS.get(text.key) or catalogue().get(text.key):
        return found
    return text.pattern if has_words(text.key) else _SIGN.sub(lambda sign: _SIGNS[sign[0]], text.key)


def in_chinese(text: Phrase) -> str:
    pattern, values = _fitted(text)
    return pattern.format_map(values) if values else pattern


def chinese_pattern(text: Phrase) -> str:
    return _fitted(text)[0]


def _fitted(text: Phrase) -> tuple[str, dict[str, object]]:
    """The pattern, with the spaces that its values call for, and those values in Chinese."""
    if not text.values:
        return str.__str__(translation(text)), {}
    given = {name: str(v) if isinstance(v, Exception) else v for name, v in text.values.items()}
    values = {name: in_chinese(v) if isinstance(v, Phrase) else v for name, v in given.items()}
    pieces: list[tuple[str, str, bool]] = []
    for words, name, form, conversion in string.Formatter().parse(translation(text)):
        pieces.append((words.replace("{", "{{").replace("}", "}}"), words, False))
        if name:
            field = "{" + name + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "") + "}"
            pieces.append((field, field.format_map(values), not isinstance(given[name], Phrase)))
    pattern, last, was_name = "", "", False
    for written, shown, is_name in pieces:
        if last in _WIDE_SIGNS and not is_name and re.match(" (?! )", written):
            written, shown = written[1:], shown[1:]
        elif last in _WIDE_SIGNS and shown == " " and not is_name:
            continue
        if shown:
            gap = " " if last and _stand_apart(last, was_name, shown[0], is_name) else ""
            pattern, last, was_name = pattern + gap + written, shown[-1], is_name
    return pattern, values


def _stand_apart(left: str, left_is_name: bool, right: str, right_is_name: bool) -> bool:
    """A space parts our Chinese from Latin letters, numbers and code, and from a name in any script."""
    if any(char in _WIDE_SIGNS or char.isspace() for char in (left, right)):
        return False
    return bool(_HAN.match(left) and not left_is_name) != bool(_HAN.match(right) and not right_is_name)
