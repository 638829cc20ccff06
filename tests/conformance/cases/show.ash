# What `show` puts in a view: an item goes by its name, or else by how it is written.

kind card {}
card only {}

game g {
  state { n = 2 }
  zone pile of card hidden
  command grow { n += 1; copy only to pile }
  show { n; n + 1; left = 5 - size(pile) of 5; 双倍 = 2 * n }
}

test named {
  commands = "grow"
  #: shown [["n", 3, null], ["n + 1", 4, null], ["left", 4, 5], ["双倍", 6, null]]
  expect n == 3
}
