"""Plays a spec, saves, and opens the save under an edit of the spec."""

import json
from functools import cache

from ashdsl.pipeline.compiling.targets import TARGETS
from tests.parity.targets import build_text, import_kernel

built = cache(build_text)


@cache
def kernel(text, target="py"):
    return import_kernel(target, TARGETS[target](built(text).program))


def edited(text, *edits):
    """Each edit is a pair of an old and a new text, or a line to add."""
    for edit in edits:
        old, new = (text, f"{text}\n{edit}") if isinstance(edit, str) else edit
        assert old in text, old
        text = text.replace(old, new)
    return text


def played(play, words):
    assert [play.send(word) for word in words.split()] == [None] * len(words.split())
    return play


def saved(text, words, tunables=None, target="py"):
    return played(kernel(text, target).start(built(text).spec.default_entry, 1, tunables), words).save()


def digest(play):
    return json.loads(play.digest())
