"""Dice. A stream has four words of xoshiro128**, then what seeds them at its first draw; minstd has one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.frame import Emitter, Frame, known
from ashdsl.backends.wasm.instructions import Code, Operand, Place, advance, i32, i64
from ashdsl.backends.wasm.memory import DICE, POINTER, STREAM_BYTES
from ashdsl.backends.wasm.module import Signature
from ashdsl.backends.wasm.zones import zone_of
from ashdsl.builtins import MAX_OUTCOMES, MINSTD_MODULUS, MINSTD_MULTIPLIER
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Stream

_SEED, _K, _SEEDED = 16, 20, 24
_GOLDEN: Final = 0x9E3779B9
_FIGHT: Final = DICE + STREAM_BYTES * Stream.FIGHT


def _words(stream: Operand, count: int = 4) -> list[Place]:
    return [i32.at(stream, 4 * at) for at in range(count)]


def _seed(frame: Frame, stream: Place) -> Code:
    x, seed = frame.temporary(), i32.at(stream.get, _SEED).get

    def mix(value: Code) -> Code:
        folded = [i32.xor(x.get, i32.shr_u(x.get, bits)) for bits in (16, 13, 16)]
        steps = (value, i32.mul(folded[0], 0x85EBCA6B), i32.mul(folded[1], 0xC2B2AE35), folded[2])
        return b"".join(map(x.set, steps))

    onward = i32.add(x.get, _GOLDEN)
    inputs = (i32.add(x.get, i32.at(stream.get, _K).get), i32.add(onward, seed), onward, onward)
    words = [mix(value) + word.set(x.get) for word, value in zip(_words(stream.get), inputs, strict=True)]
    return b"".join([mix(i32.add(seed, _GOLDEN)), *words, i32.at(stream.get, _SEEDED).set(1)])


def _ready(frame: Frame, stream: Operand) -> Code:
    seed = frame.helper("seed", Signature(i32.type), _seed)
    return code.rarely(i32.eqz(i32.at(stream, _SEEDED).get), code.call(seed, stream))


def export_seeding(frame: Frame) -> None:
    """For the host, which saves the words."""
    ready = frame.helper("ready", Signature(i32.type), lambda inner, stream: _ready(inner, stream.get))
    frame.unit.module.export("ready", ready)


def _xoshiro(frame: Frame, words: list[Place], result: Place) -> Code:
    a, b, c, d = words
    shifted = frame.temporary()
    steps = (
        result.set(i32.mul(i32.rotl(i32.mul(b.get, 5), 7), 9)),
        shifted.set(i32.shl(b.get, 9)),
        *(word.set(i32.xor(word.get, other.get)) for word, other in ((c, a), (d, b), (b, c), (a, d))),
        c.set(i32.xor(c.get, shifted.get)),
        d.set(i32.rotl(d.get, 11)),
    )
    return b"".join(steps)


def _minstd(frame: Frame, x: Place) -> Code:
    # 2³¹ is 1 modulo 2³¹ - 1, so the product's high part is added to its low part.
    wide = frame.temporary(i64.type)
    folded = i64.add(i64.and_(wide.get, MINSTD_MODULUS), i64.shr_u(wide.get, 31))
    return (
        wide.set(i64.mul(x.get + code.WIDEN, MINSTD_MULTIPLIER))
        + wide.set(folded)
        + x.set(folded + code.NARROW)
    )


class _Generator:
    """A stream whose words are in locals from `open` to `close`."""

    def __init__(self, frame: Frame, stream: Operand, minstd: bool) -> None:
        self.frame = frame
        self.minstd = minstd
        stored = _words(stream, 1 if minstd else 4)
        self.words = [frame.temporary() for _ in stored]
        pairs = list(zip(self.words, stored, strict=True))
        self.open = (b"" if minstd else _ready(frame, stream)) + b"".join(a.set(b.get) for a, b in pairs)
        self.close = b"".join(b.set(a.get) for a, b in pairs)

    def below(self, count: Code, result: Place) -> Code:
        """The count is an i32 above 0."""
        if self.minstd:
            return _minstd(self.frame, self.words[0]) + result.set(i32.rem_u(self.words[0].get, count))
        drawn = self.frame.temporary()
        # The draw counts if the whole group of `count` that it falls in lies below 2³².
        return code.repeat(
            _xoshiro(self.frame, self.words, drawn),
            result.set(i32.rem_u(drawn.get, count)),
            again=i32.gt_u(i32.sub(drawn.get, result.get), i32.sub(0, count)),
        )

    def whole(self, result: Place) -> Code:
        if self.minstd:
            return _minstd(self.frame, self.words[0]) + result.set(self.words[0].get)
        return _xoshiro(self.frame, self.words, result)


def _address(frame: Frame, stream: ir.Expr, into: list[Code]) -> Operand:
    if (number := known(stream)) is not None:
        return DICE + STREAM_BYTES * number
    return frame.hold(i32.add(i32.mul(frame.small(stream), STREAM_BYTES), DICE), into)


def _by_generator(frame: Frame, stream: Operand, of: bytes, write: Callable[[bool], Code]) -> Code:
    """What `write` gives for minstd or for xoshiro, whichever the stream is."""
    if not frame.unit.program.minstd or isinstance(stream, int):
        return write(frame.unit.program.minstd and stream == _FIGHT)
    return code.either(of, i32.eq(stream, _FIGHT), write(True), write(False))


def _reseed(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    stream = _address(frame, node.args[0], lines)
    seed, k = (frame.hold(frame.small(arg), lines) for arg in node.args[1:])

    def write(minstd: bool) -> Code:
        cells = [(0, seed)] if minstd else [(_SEED, seed), (_K, k), (_SEEDED, i32(0))]
        return b"".join(i32.at(stream, offset).set(value) for offset, value in cells)

    return b"".join(lines) + _by_generator(frame, stream, code.NOTHING, write)


def _draw(frame: Frame, stream: Operand, count: Code) -> Code:
    """An i64 below an i64."""

    def write(minstd: bool) -> Code:
        def body(inner: Frame, address: Place, low_bits: Place) -> Code:
            dice, result = _Generator(inner, address.get, minstd), inner.temporary()
            drawn = code.either(
                code.NOTHING, low_bits.get, dice.below(low_bits.get, result), dice.whole(result)
            )
            return dice.open + drawn + dice.close + result.get

        below = frame.helper("minstd" if minstd else "xoshiro", Signature(i32.type * 2, i32.type), body)
        return code.call(below, stream, count + code.NARROW)

    return _by_generator(frame, stream, i32.type, write) + code.WIDEN


def _below(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    stream, count = _address(frame, node.args[0], lines), frame.operand(node.args[1], lines)
    return b"".join(lines) + _draw(frame, stream, count)


def _chance(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    stream, permille = _address(frame, node.args[0], lines), frame.operand(node.args[1], lines)
    return b"".join(lines) + i64.lt(_draw(frame, stream, i64(1000)), permille)


def _roll(frame: Frame, node: ir.Op) -> Code:
    """`roll` and `weighted`."""
    lines: list[Code] = []
    stream = _address(frame, node.args[0], lines)
    bounds = [frame.operand(arg, lines) for arg in node.args[1:]]
    low = bounds[0] if node.name == "roll" else i64(1)
    span = i64.sub(bounds[-1], low)
    lines.append(frame.fault_if(i64.ge_u(span, MAX_OUTCOMES), "badDice", node.site))
    return b"".join(lines) + i64.add(low, _draw(frame, stream, i64.add(span, 1)))


def _shuffle(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    stream, zone = _address(frame, node.args[0], lines), zone_of(frame, node.args[1], lines)

    def write(minstd: bool) -> Code:
        def body(inner: Frame, address: Place, begin: Place, last: Place) -> Code:
            dice = _Generator(inner, address.get, minstd)
            count, other, piece = inner.temporary(), inner.temporary(), inner.temporary()
            swaps = code.repeat(
                dice.below(count.get, other),
                other.set(i32.add(begin.get, i32.shl(other.get, 2))),
                advance(last, -POINTER),
                piece.set(i32.at(last.get).get),
                i32.at(last.get).set(i32.at(other.get).get),
                i32.at(other.get).set(piece.get),
                advance(count, -1),
                again=i32.gt_u(count.get, 1),
            )
            counted = count.set(i32.shr_u(i32.sub(last.get, begin.get), 2))
            return counted + code.when(i32.gt_u(count.get, 1), dice.open, swaps, dice.close)

        shuffle = frame.helper(
            f"shuffle by {'minstd' if minstd else 'xoshiro'}", Signature(i32.type * 3), body
        )
        return code.call(shuffle, stream, zone.begin.get, zone.end.get)

    return b"".join(lines) + _by_generator(frame, stream, code.NOTHING, write)


PRIMITIVES: Final[dict[str, Emitter]] = {
    "reseed": _reseed,
    "below": _below,
    "chance": _chance,
    "roll": _roll,
    "weighted": _roll,
    "shuffle": _shuffle,
}
