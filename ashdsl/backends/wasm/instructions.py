"""WebAssembly's instructions, as functions from their operands' code to their own."""

from __future__ import annotations

import struct
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

Code = bytes
Operand = Code | int

NOTHING: Final = b"\x40"
"""The type of a block that leaves no value."""
F64: Final = b"\x7c"
REF: Final = b"\x6f"

TRAP: Final = b"\x00"
BLOCK: Final = b"\x02\x40"
LOOP: Final = b"\x03\x40"
ELSE: Final = b"\x05"
END: Final = b"\x0b"
RETURN: Final = b"\x0f"
DROP: Final = b"\x1a"
NULL: Final = b"\xd0\x6f"
NARROW: Final = b"\xa7"
"""i64 to i32."""
WIDEN: Final = b"\xad"
"""Unsigned i32 to i64."""
SIGN_OF_32_BITS: Final = b"\xc4"
TO_FLOAT: Final = b"\xb9"
FROM_FLOAT: Final = b"\xb0"
IS_NULL: Final = b"\xd1"
PAGE_BITS: Final = 16
PAGES: Final = b"\x3f\x00"
GROW: Final = b"\x40\x00"
VECTOR_BYTES: Final = 16
HINT: Final = b"\xff" * 16 + b"\x01"
"""No code holds these bytes. The module takes them out with the next, which tells of the branch after it."""
UNLIKELY: Final = HINT + b"\x00"
LIKELY: Final = HINT + b"\x01"


@lru_cache(maxsize=4096)
def unsigned(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + unsigned(value >> 7)


@lru_cache(maxsize=4096)
def signed(value: int) -> bytes:
    return bytes([value & 0x7F]) if -64 <= value < 64 else bytes([value & 0x7F | 0x80]) + signed(value >> 7)


class Integers:
    """The instructions of i32 or of i64, which come in the same order. Comparisons leave an i32."""

    def __init__(self, bits: int, type_: bytes, comparisons: int, arithmetic: int) -> None:
        self.type = type_
        self._bits = bits
        wide = bits == 64
        self._const, self._load, self._store = (bytes([opcode + wide]) for opcode in (0x41, 0x28, 0x36))
        self._eqz = bytes([comparisons])
        self.eq, self.ne, self.lt, self.lt_u, self.gt, self.gt_u, self.le, self.le_u, self.ge, self.ge_u = (
            self._binary(comparisons + 1 + at) for at in range(10)
        )
        self.add, self.sub, self.mul, self.div, self.div_u, self.rem, self.rem_u = (
            self._binary(arithmetic + at) for at in range(7)
        )
        self.and_, self.or_, self.xor, self.shl, self.shr, self.shr_u, self.rotl = (
            self._binary(arithmetic + at) for at in range(7, 14)
        )

    def _binary(self, opcode: int) -> Callable[[Operand, Operand], Code]:
        last = bytes([opcode])
        return lambda left, right: self(left) + self(right) + last

    def __call__(self, value: Operand) -> Code:
        if isinstance(value, bytes):
            return value
        return self._const + signed(value - (value >> (self._bits - 1) == 1 and 1 << self._bits))

    def eqz(self, value: Code) -> Code:
        return value + self._eqz

    def at(self, address: Operand, offset: int = 0) -> Place:
        if isinstance(address, int):
            address, offset = 0, address + offset
        base, where = i32(address), b"\x02" + unsigned(offset)
        return Place(base + self._load + where, base, self._store + where, self)


class Place(NamedTuple):
    """A local, a global or a cell of memory."""

    get: Code
    before: Code
    after: Code
    constant: Callable[[Operand], Code]

    def set(self, value: Operand) -> Code:
        return self.before + self.constant(value) + self.after


i32: Final = Integers(32, b"\x7f", comparisons=0x45, arithmetic=0x6A)
i64: Final = Integers(64, b"\x7e", comparisons=0x50, arithmetic=0x7C)


def local(index: int, of: bytes) -> Place:
    number = unsigned(index)
    return Place(b"\x20" + number, b"", b"\x21" + number, i64 if of == i64.type else i32)


def reference_global(index: int) -> Place:
    return Place(b"\x23" + unsigned(index), b"", b"\x24" + unsigned(index), i32)


def advance(place: Place, distance: Operand) -> Code:
    return place.set(i32.add(place.get, distance))


def call(index: int, *operands: Operand) -> Code:
    return b"".join(map(i32, operands)) + b"\x10" + unsigned(index)


def branch(depth: int) -> Code:
    return b"\x0c" + unsigned(depth)


def branch_if(test: Code, depth: int) -> Code:
    return test + b"\x0d" + unsigned(depth)


def branch_table(index: Code, depths: list[int], otherwise: int) -> Code:
    return index + b"\x0e" + b"".join(map(unsigned, [len(depths), *depths, otherwise]))


def when(test: Code, *body: Code) -> Code:
    return b"".join((test, b"\x04\x40", *body, END))


def rarely(test: Code, *body: Code) -> Code:
    return when(test + UNLIKELY, *body)


def either(of: bytes, test: Code, then: Code, otherwise: Code) -> Code:
    return b"".join((test, b"\x04", of, then, ELSE, otherwise, END))


def select(test: Code, then: Code, otherwise: Code) -> Code:
    """Evaluates both numbers, and then the test."""
    return then + otherwise + test + b"\x1b"


def repeat(*body: Code, again: Code) -> Code:
    return b"".join((LOOP, *body, branch_if(again, 0), END))


def while_(test: Code, *body: Code) -> Code:
    """Its body is two blocks deep. The test is written twice, so that a turn takes one jump."""
    return when(test, repeat(*body, again=test))


def product_exceeds(left: Code, right: Code, bound: int) -> Code:
    """Multiplies as doubles, which cannot wrap and are exact near the bound."""
    return left + TO_FLOAT + right + TO_FLOAT + b"\xa2\x99\x44" + struct.pack("<d", bound) + b"\x64"


def copy_vectors(target: Place, source: Place, stop: Code) -> Code:
    """Copies whole vectors, so up to 15 bytes too many, and advances both pointers past them."""
    copy = target.get + source.get + b"\xfd\x00\x00\x00\xfd\x0b\x00\x00"
    return while_(
        i32.lt_u(source.get, stop), copy, advance(target, VECTOR_BYTES), advance(source, VECTOR_BYTES)
    )


def _vector_at(address: Code, offset: int) -> Code:
    return address + b"\xfd\x00\x00" + unsigned(offset)


def first_of_sixteen(address: Code, wanted: Code) -> Code:
    """The index of the first of the i32s there that is `wanted`, with no branch."""
    a, b, c, d = (_vector_at(address, at * VECTOR_BYTES) + wanted + b"\xfd\x11\xfd\x37" for at in range(4))
    to_halves, to_bytes, to_bits, lowest = b"\xfd\x85\x01", b"\xfd\x65", b"\xfd\x64", b"\x68"
    return a + b + to_halves + c + d + to_halves + to_bytes + to_bits + lowest


def close_up_sixteen(address: Code) -> Code:
    """Moves the sixteen i32s that follow the one there down over it."""
    offsets = range(0, 4 * VECTOR_BYTES, VECTOR_BYTES)
    return b"".join(address + _vector_at(address, at + 4) + b"\xfd\x0b\x00" + unsigned(at) for at in offsets)


def zero_vector(address: int) -> Code:
    return i32(0) + b"\xfd\x0c" + bytes(VECTOR_BYTES) + b"\xfd\x0b\x00" + unsigned(address)


def copy_bytes(target: Code, source: Code, size: Code) -> Code:
    """The two may overlap. V8 calls out of the module for this, so it is for rare work."""
    return target + source + size + b"\xfc\x0a\x00\x00"
