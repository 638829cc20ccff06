#include <stdint.h>

// The dice of the manual, so that a seed gives the same game here as in a kernel.
typedef struct { uint32_t s[4]; } Dice;

static uint32_t mix(uint32_t x) {
  x = (x ^ x >> 16) * 0x85EBCA6B;
  x = (x ^ x >> 13) * 0xC2B2AE35;
  return x ^ x >> 16;
}

static Dice stream(uint32_t seed, uint32_t k) {
  const uint32_t g = 0x9E3779B9;
  uint32_t a = mix(mix(seed + g) + k), b = mix(a + seed + g), c = mix(b + g);
  return (Dice){{a, b, c, mix(c + g)}};
}

static inline int below(Dice *d, uint32_t n) {
  for (uint32_t *s = d->s;;) {
    uint32_t x = s[1] * 5, t = s[1] << 9;
    x = (x << 7 | x >> 25) * 9;
    s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3], s[2] ^= t;
    s[3] = s[3] << 11 | s[3] >> 21;
    if (x - x % n <= -n) return x % n;
  }
}
