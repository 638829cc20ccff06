# Written for the first release of std:deckbuilder, whose kernels made asking.json from it. Leave both as they are.

use "std:deckbuilder"

card jab { count = 6; damage = 6 }
card sift {
  count = 4; draws = 1; amount = 9
  on play() { ask(self); ask(self); say "Asked." }
  on chosen(c: card) { discardCard(c) }
}
fighter rat { baseHp = 40; blow = 5; pack = 2 }

# It sees each call of `wound`, those for 0 too, and each takes a roll of the dice.
amend rule wound(d: fighter, n: int) {
  d.hp = max(0, d.hp - n * roll(1, 2))
  if d != hero and d.hp == 0 { move d to slain }
}
