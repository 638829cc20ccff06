"""Waiting code trusts its frames, so every target must refuse a save in which any part of them changed."""

import json

import pytest

from tests.fuzz.mutations import places
from tests.fuzz.trials import WAITING, loaded, saved_at_questions
from tests.parity.targets import build_file


def altered(value):
    """As little as it can be."""
    if isinstance(value, str):
        return value[:-1] + chr(ord(value[-1]) + 1) if value else "x"
    if isinstance(value, list | dict):
        return type(value)() if value else None
    return not value if isinstance(value, bool) else (value or 0) + 1


@pytest.mark.parametrize("name", WAITING)
def test_each_change_is_refused(name, target):
    path = f"tests/conformance/cases/{name}.ash"
    kernel = build_file(path).kernels[target]
    save = json.loads(max(saved_at_questions(path), key=lambda text: len(str(json.loads(text)["waiting"]))))
    assert loaded(kernel, json.dumps(save, sort_keys=True)) is not None
    for owner, key in list(places(save["waiting"])):
        was, owner[key] = owner[key], altered(owner[key])
        with pytest.raises(ValueError, match="the save's waiting"):
            kernel.load(json.dumps(save))
        owner[key] = was
