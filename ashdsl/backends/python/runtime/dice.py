"""Dice."""

from typing import Any

from .generated import MINSTD
from .values import Fault


def mix32(x: int) -> int:
    x &= 0xFFFFFFFF
    x = (x ^ x >> 16) * 0x85EBCA6B & 0xFFFFFFFF
    x = (x ^ x >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return x ^ x >> 16


class Xoshiro:
    """xoshiro128**. Most streams of most runs are never drawn from, so seeding waits for the first draw."""

    __slots__ = ("k", "seed", "state")

    def __init__(self) -> None:
        self.reseed(0, 0)

    def reseed(self, seed: int, k: int) -> None:
        self.seed = seed
        self.k = k
        self.state: tuple[int, ...] = ()

    def words(self) -> tuple[int, ...]:
        if not self.state:
            golden = 0x9E3779B9
            a = mix32(mix32(self.seed + golden) + self.k)
            b = mix32(a + self.seed + golden)
            c = mix32(b + golden)
            self.state = (a, b, c, mix32(c + golden))
        return self.state

    def restore(self, words: Any) -> None:
        self.state = tuple(words)

    def below(self, n: int) -> int:
        a, b, c, d = self.state or self.words()
        while True:
            r = b * 5 & 0xFFFFFFFF
            r = (r << 7 | r >> 25) * 9 & 0xFFFFFFFF
            c ^= a
            d ^= b
            a, b, c = a ^ d, b ^ c, c ^ (b << 9 & 0xFFFFFFFF)
            d = (d << 11 | d >> 21) & 0xFFFFFFFF
            if r < 0x100000000 - 0x100000000 % n:
                self.state = (a, b, c, d)
                return r % n

    def shuffle(self, zone: list[Any]) -> None:
        for i in range(len(zone) - 1, 0, -1):
            j = self.below(i + 1)
            zone[i], zone[j] = zone[j], zone[i]


class Minstd:
    __slots__ = ("x",)

    def __init__(self) -> None:
        self.x = 1

    def reseed(self, seed: int, k: int) -> None:
        self.x = seed

    def words(self) -> tuple[int, ...]:
        return (self.x,)

    def restore(self, words: Any) -> None:
        (self.x,) = words

    def below(self, n: int) -> int:
        self.x = x = self.x * 48271 % 2147483647
        return x % n

    def shuffle(self, zone: list[Any]) -> None:
        x = self.x
        for i in range(len(zone) - 1, 0, -1):
            x = x * 48271 % 2147483647
            j = x % (i + 1)
            zone[i], zone[j] = zone[j], zone[i]
        self.x = x


def new_dice() -> list[Any]:
    """The streams of the world, of policies, of the fight and of flavour text."""
    return [Xoshiro(), Xoshiro(), Minstd() if MINSTD else Xoshiro(), Xoshiro()]


def roll_dice(dice: Any, low: int, high: int, site: str) -> int:
    if not 0 <= high - low <= 0xFFFFFFFF:
        raise Fault("badDice", site)
    drawn: int = dice.below(high - low + 1)
    return low + drawn


def roll_chance(dice: Any, permille: int) -> bool:
    return bool(dice.below(1000) < permille)


def roll_weighted(dice: Any, totals: list[int], site: str) -> int:
    return roll_dice(dice, 1, totals[-1], site)
