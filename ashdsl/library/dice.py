"""Dice: xoshiro128**, and minstd for the fights of a spec that asks for it."""

from ashdsl.builtins import MAX_OUTCOMES
from ashdsl.ir.abi import Stream
from ashdsl.library.prelude import *

GOLDEN = 0x9E3779B9


def reseed(dice: Xoshiro | Minstd, seed: int, k: int) -> None:
    if isinstance(dice, Minstd):
        dice.x = word(seed)
    else:
        dice.a = word(seed)
        dice.b = word(k)
        dice.c = 0
        dice.d = 0
        dice.is_seeded = False
        if known.is_hasty:
            finish_seeding(dice)


def mix(x: Word) -> Word:
    x = (x ^ x >> 16) * 0x85EBCA6B
    x = (x ^ x >> 13) * 0xC2B2AE35
    return x ^ x >> 16


def finish_seeding(dice: Xoshiro) -> None:
    seed = dice.a
    dice.a = mix(mix(seed + GOLDEN) + dice.b)
    dice.b = mix(dice.a + seed + GOLDEN)
    dice.c = mix(dice.b + GOLDEN)
    dice.d = mix(dice.c + GOLDEN)
    dice.is_seeded = True


def other_dice(stream: int) -> Xoshiro:
    if stream == Stream.WORLD:
        return s.world_dice
    return s.policy_dice if stream == Stream.POLICY else s.flavour_dice


def draw(dice: Dice, count: int) -> int:
    if isinstance(dice, int):
        return draw(s.fight_dice, count) if dice == Stream.FIGHT else draw(other_dice(dice), count)
    if isinstance(dice, Minstd):
        dice.x = lehmer(dice.x)
        return int(dice.x) if count == MAX_OUTCOMES else int(dice.x % word(count))
    if not known.is_hasty and not dice.is_seeded:
        finish_seeding(dice)
    while True:
        b = dice.b
        c = dice.c ^ dice.a
        d = dice.d ^ b
        dice.a ^= d
        dice.b = b ^ c
        dice.c = c ^ b << 9
        dice.d = d << 11 ^ d >> 21
        spun = b * 5
        drawn = (spun << 7 ^ spun >> 25) * 9
        if count == MAX_OUTCOMES:
            return int(drawn)
        # The draw counts if the whole group of `count` that it falls in lies below 2³².
        rest = int(drawn % word(count))
        if int(drawn) - rest + count <= MAX_OUTCOMES:
            return rest


def roll(dice: Dice, low: int, high: int, site: Site) -> int:
    if high < low or high - low >= MAX_OUTCOMES:
        raise Fault("badDice", site)
    return low + draw(dice, high - low + 1)


def chance(dice: Dice, permille: int) -> bool:
    return draw(dice, 1000) < permille


def shuffle(dice: Dice, zone: Zone) -> None:
    if isinstance(dice, int):
        if dice == Stream.FIGHT:
            shuffle(s.fight_dice, zone)
        else:
            shuffle(other_dice(dice), zone)
        return
    count = len(zone)
    if isinstance(dice, Minstd):
        # In a local, the next number does not wait for memory.
        x = dice.x
    while count > 1:
        if isinstance(dice, Minstd):
            x = lehmer(x)
            dice.x = x
            other = int(x % word(count))
        else:
            other = draw(dice, count)
        count -= 1
        piece = zone[count]
        zone[count] = zone[other]
        zone[other] = piece
