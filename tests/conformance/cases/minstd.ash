# From 1, the generator gives 48271, 182605794, 1291394886.

rng minstd
state { first0 = 0; second0 = 0; first1 = 0 }
game g {
  setup {
    if encounter == 0 { first0 = roll(0, 4294967295); second0 = roll(0, 999) } else { first1 = roll(0, 4294967295) }
  }
  command wait {}
}
expedition road { encounters = 2; before { let outside = roll(1, 6) }; fight g() }

test fights { play = road; commands = "concede"; expect first0 == 48271 and second0 == 794 and first1 == 182605794 }
test highestSeed { play = g; seed = 2147483646; expect first0 == 2147483647 - 48271 }
