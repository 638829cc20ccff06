"""The two generators."""

WORD = 2**32
GOLDEN = 0x9E3779B9
OUTSIDE, POLICIES, FIRST_FIGHT, FLAVOUR = 0, 1, 2, WORD - 1


def mix(x):
    x %= WORD
    x = (x ^ x >> 16) * 0x85EBCA6B % WORD
    x = (x ^ x >> 13) * 0xC2B2AE35 % WORD
    return x ^ x >> 16


def rotate(x, bits):
    return (x << bits | x >> 32 - bits) % WORD


class Xoshiro:
    def __init__(self, seed, stream):
        a = mix(mix(seed + GOLDEN) + stream)
        b = mix(a + seed + GOLDEN)
        c = mix(b + GOLDEN)
        self.words = a, b, c, mix(c + GOLDEN)

    def draw(self):
        a, b, c, d = self.words
        self.words = a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 9) % WORD, rotate(d ^ b, 11)
        return rotate(b * 5 % WORD, 7) * 9 % WORD

    def below(self, n):
        while (drawn := self.draw()) >= WORD - WORD % n:
            pass
        return drawn % n


class Minstd:
    def __init__(self, seed, fight):
        self.x = seed * pow(48271, fight, 2147483647) % 2147483647

    def below(self, n):
        self.x = self.x * 48271 % 2147483647
        return self.x % n
