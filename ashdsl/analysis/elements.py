"""Arrays in digests and views, whose nested lists are read one element at a time."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ashdsl.analysis.result import Row
from ashdsl.model.spec import Field, Spec, Zone
from ashdsl.model.types import ArrayType, Type

Indices = Sequence[Sequence[object]]
"""For each of an array's sizes, its indices as a spec writes them."""


class Arrays:
    def __init__(self, spec: Spec) -> None:
        self._members = {enum.name: enum.members for enum in spec.enums}
        game, seats = spec.game, spec.game and spec.game.seats
        state: list[Field | Zone] = [
            *spec.open_fields,
            *spec.zones,
            *(game.fields + game.zones if game else ()),
        ]
        types = {item.name: item.type for item in state}
        if seats:
            own: list[Field | Zone] = [*seats.fields, *seats.zones]
            types |= {f"{seat}.{item.name}": item.type for seat in seats.names for item in own}
        shown = [*(spec.show or ()), *((game and game.show) or ())]
        self.in_views = self._of(types | {item.label: item.value.type for item in shown})
        self._in_digests = self._of(
            types | {item.name: item.value.type for item in (game and game.digest) or ()}
        )

    def _of(self, types: Mapping[str, Type]) -> dict[str, Indices]:
        return {
            name: [self._members[size.enum.name] if size.enum else range(size.length) for size in of.sizes]
            for name, of in types.items()
            if isinstance(of, ArrayType)
        }

    def fields(self, digest: str | None) -> dict[str, Any]:
        """A digest's, with `board[3,0]` and its like in place of each array."""
        whole: Row = json.loads(digest or "{}")
        return dict(
            pair
            for name, value in whole.items()
            for pair in _elements(name, value, self._in_digests.get(name, ()))
        )


def _elements(name: str, value: Any, sizes: Indices, at: Sequence[str] = ()) -> Iterator[tuple[str, Any]]:
    if not sizes or not isinstance(value, list):
        yield f"{name}[{','.join(at)}]" if at else name, value
        return
    for index, inner in zip(sizes[0], value, strict=False):
        yield from _elements(name, inner, sizes[1:], [*at, str(index)])


def holder_of(field: str) -> str:
    """The array, for one of its elements."""
    return field.partition("[")[0]
