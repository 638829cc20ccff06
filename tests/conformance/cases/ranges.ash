# `for` over numbers.

params { oddSum = odds(9); root = rootOf(50) }

rule odds(n: int) -> int {
  let total = 0
  for i in 1..n where i % 2 == 1 { total += i }
  return total
}
rule rootOf(n: int) -> int {
  for i in 0..1000000000000 { if (i + 1) * (i + 1) > n { return i } }
  return 0
}
rule next() -> int { x += 2; return x }
rule skip(n: int) { for i in 1..n where false {} }       #: fault limit skippedTurnsAreSteps

game g { state { x = 0; y = 0 } }

test bothEnds { given { for i in 1..3 { x = 10 * x + i } }; expect x == 123 }
test negative { given { for i in -2..-1 { x += i } }; expect x == -3 }
test oneAndNone { given { for i in 4..4 { x += i }; for i in 4..3 { x += 100 } }; expect x == 4 }
test readOnce { given { y = 3; for i in x..y { x += 1; y += 1 } }; expect x == 4 and y == 7 }
test lowFirst { given { for i in x..next() { y += 1 }; for i in next()..next() { y += i } }; expect y == 18 }
test testedOnReaching { given { for i in 1..5 where x < 3 { x += i } }; expect x == 3 }
test nested { given { for i in 1..3 { for j in i..3 { x += j } } }; expect x == 14 }
test outerName { given { let i = 2; for i in i..i + 1 { x += i }; y = i }; expect x == 5 and y == 2 }
test largest { given { for i in 999999999999..1000000000000 { x = i; y += 1 } }; expect x == 1000000000000 and y == 2 }
test inTunables { expect params.oddSum == 25 and params.root == 7 and rootOf(x + 81) == 9 }
test allSteps { given { skip(99999) }; expect x == 0 }
test skippedTurnsAreSteps { given { skip(100000) }; expect x == 0 }
