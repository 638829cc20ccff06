"""A WebAssembly module, put together function by function."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from ashdsl.backends.wasm.instructions import END, HINT, NULL, REF, Code, unsigned

_FUNCTION, _MEMORY, _GLOBAL = b"\x00", b"\x02", b"\x03"


class Signature(NamedTuple):
    """A byte for each type."""

    params: bytes
    results: bytes = b""


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def _vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return unsigned(len(listed)) + b"".join(listed)


def _name(text: str) -> bytes:
    return _sized(text.encode())


class Binary:
    def __init__(self, imports: Mapping[str, Signature]) -> None:
        self.imports = {name: index for index, name in enumerate(imports)}
        self._types: dict[Signature, int] = {}
        self._functions: list[tuple[str, int]] = []
        self._bodies: dict[int, bytes] = {}
        self._hints: dict[int, bytes] = {}
        self._exports = [_name("memory") + _MEMORY + unsigned(0)]
        self._globals = 0
        for name, signature in imports.items():
            self.declare(name, signature)

    def declare(self, name: str, signature: Signature) -> int:
        """The name is for profiles and stack traces."""
        self._functions.append((name, self._types.setdefault(signature, len(self._types))))
        return len(self._functions) - 1

    def define(self, index: int, local_types: Sequence[bytes], body: Code) -> None:
        runs = (unsigned(len(list(run))) + of for of, run in groupby(local_types))
        first, *hinted = (_vector(runs) + body + END).split(HINT)
        parts = [first, *(part[1:] for part in hinted)]
        self._bodies[index] = b"".join(parts)
        offsets = accumulate(map(len, parts[:-1]))
        self._hints[index] = _vector(
            unsigned(offset) + _sized(part[:1]) for offset, part in zip(offsets, hinted, strict=True)
        )

    def export(self, name: str, index: int) -> None:
        self._exports.append(_name(name) + _FUNCTION + unsigned(index))

    def export_reference(self, name: str) -> int:
        """A new global that holds a value of the host's."""
        self._exports.append(_name(name) + _GLOBAL + unsigned(self._globals))
        self._globals += 1
        return self._globals - 1

    def encode(self, pages: int) -> bytes:
        first = len(self.imports)
        imported, own = self._functions[:first], self._functions[first:]
        names = _vector(unsigned(index) + _name(name) for index, (name, _) in enumerate(self._functions))
        hints = _vector(unsigned(index) + self._hints[index] for index in sorted(self._hints))
        sections = [
            (1, _vector(b"\x60" + _sized(params) + _sized(results) for params, results in self._types)),
            (2, _vector(_name("host") + _name(name) + _FUNCTION + unsigned(of) for name, of in imported)),
            (3, _vector(unsigned(of) for _, of in own)),
            (5, _vector([b"\x00" + unsigned(pages)])),
            (6, _vector([REF + b"\x01" + NULL + END] * self._globals)),
            (7, _vector(self._exports)),
            (0, _name("metadata.code.branch_hint") + hints),
            (10, _vector(_sized(self._bodies[index]) for index in range(first, len(self._functions)))),
            (0, _name("name") + b"\x01" + _sized(names)),
        ]
        return b"\0asm\x01\0\0\0" + b"".join(bytes([kind]) + _sized(content) for kind, content in sections)
