# A metric has a row for each seat, in a game that has no kinds.

game g {
  seats a, b { state { points = 0 } }
  command go { a.points = 1 }
  win when a.points > 0
}
study s {
  policy = random
  seeds = 1..100
  metric wins(s in every seat) = permille(s.points > 0)
  hard threshold wins <= 600
}
