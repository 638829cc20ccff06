"""The commands that scripts and tests send, each written as one word with its indices."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Sequence
from typing import Final, NamedTuple

from ashdsl.builtins import CONCEDE
from ashdsl.check.context import Context
from ashdsl.check.report import counted
from ashdsl.diagnostics import Span, listed, nearest
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase, spelled

_INDICES: Final = re.compile(r"([0-9]+(,[0-9]+)*)?")
_INDEX_SIGNS: Final = "0123456789,"
_MOST_WARNINGS: Final = 40


class _Reading(NamedTuple):
    name: str
    takes: int
    given: int


def _readings(context: Context, word: str) -> list[_Reading]:
    stem = word.rstrip(_INDEX_SIGNS)
    return [
        _Reading(word[:end], len(offer.types), word.count(",") + (end < len(word)))
        for end in range(len(stem), min(len(word), len(stem) + 64) + 1)
        if word[:end] in context.offers and _INDICES.fullmatch(word, end)
        for offer in context.offers[word[:end]]
    ]


def _place(word: str, text: Span) -> Span:
    found = re.search(rf'(?<![^\s"]){re.escape(word)}(?![^\s"])', text.text)
    return Span(text.source, text.start + found.start(), text.start + found.end()) if found else text


def check_script_word(context: Context, word: str, script: Span) -> None:
    stem, readings = word.rstrip(_INDEX_SIGNS), _readings(context, word)
    if word == CONCEDE or any(takes == given for _, takes, given in readings):
        return
    span = _place(word, script)
    if readings:
        name, takes, given = readings[-1]
        message = phrase(
            "`{name}` takes {takes}, but `{word}` gives it {given}.",
            name=name,
            takes=counted(takes, "argument"),
            word=word,
            given=given or spelled("none", "0"),
        )
        fix = phrase("Write it like `{name}{names}`.", name=name, names=",".join("0" * takes))
        context.report.error("WRONG_ARGUMENTS", span, message, fix)
    elif not context.report.may_exist(stem):
        message = phrase("`{word}` can never be a command.", word=word)
        if retyped := _retyped(context, word):
            context.report.error("UNKNOWN_NAME", span, message, retyped)
            return
        names = (name + word[len(stem) :] for name in context.offers)
        firsts = itertools.islice(context.offers.items(), 3)
        known = listed(name + ",".join("0" * len(offers[0].types)) for name, offers in firsts)
        fix = (
            phrase("Write a command's name with its indices, such as {known}.", known=known)
            if known
            else phrase("Declare a command.")
        )
        context.report.unknown(tree.Name(span, word), message, names, fix)


def check_test_words(context: Context, words: Sequence[str], commands: Span, *, counts_rejects: bool) -> None:
    """A test may send nonsense on purpose, so only what looks like a slip is pointed out."""
    for word in dict.fromkeys(words):
        _check_test_word(context, word, commands, counts_rejects)
    for word, rest in dict.fromkeys(re.findall(r"(?<!\S)(\S+)((?: [0-9,]+(?!\S))+)", " ".join(words))):
        readings = _readings(context, word.rstrip(","))
        lacks_indices = any(given < takes for _, takes, given in readings)
        if lacks_indices and len(context.report.warnings) < _MOST_WARNINGS:
            comma = "," if readings[-1].given else ""
            joined = word.rstrip(",") + comma + ",".join(re.findall("[0-9]+", rest))
            message = phrase(
                "`{word}{rest}` is read as separate commands, so they will be rejected.", word=word, rest=rest
            )
            fix = phrase("Write a command and its indices with no space: `{joined}`.", joined=joined)
            context.report.warn("UNKNOWN_COMMAND", _place(word + rest, commands), message, fix)


def _check_test_word(context: Context, word: str, commands: Span, counts_rejects: bool) -> None:
    if word == CONCEDE or _readings(context, word) or len(context.report.warnings) >= _MOST_WARNINGS:
        return
    stem, fix = word.rstrip(_INDEX_SIGNS), _retyped(context, word)
    if not fix and not counts_rejects and (near := nearest(stem, [*context.offers, CONCEDE])):
        fix = phrase(
            "Did you mean `{near}{word}`? If it is meant to fail, expect `rejects`.",
            near=near,
            word=word[len(stem) :],
        )
    if fix:
        message = phrase("`{word}` is no command, so it will be rejected.", word=word)
        context.report.warn("UNKNOWN_COMMAND", _place(word, commands), message, fix)


def _retyped(context: Context, word: str) -> str | None:
    """The fix, if the word holds commands in full-width signs, or parted by something other than spaces."""
    plain = unicodedata.normalize("NFKC", word).replace("、", ",")
    words = re.sub(r"[;。]|,(?![0-9])", " ", plain).split()
    if any(each == CONCEDE or _readings(context, each) for each in words):
        return phrase(
            "Part commands with spaces, and indices with a half-width comma: `{words}`.",
            words=" ".join(words),
        )
    return None
