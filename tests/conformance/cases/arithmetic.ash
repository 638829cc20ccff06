# Integers and operators. Operands come from state, so that nothing is folded away.

state { seven = 7; two = 2; zero = 0; one = 1; big = 1000000000000; x = 0; y = 0; yes = true }
game g { command wait {} }

# Pitfall: `-7 / 2` and `-7 % 2` truncate.
test truncation {
  play = g
  expect -seven / two == -3 and seven / -two == -3 and -seven / -two == 3 and seven / two == 3
  expect -seven % two == -1 and seven % -two == 1 and -seven % -two == -1 and seven % two == 1
  expect -7 / 2 == -3 and -7 % 2 == -1 and -seven / 2 == -3 and -seven % 2 == -1 and seven / -2 == -3
  expect -seven / 4 == -1 and -seven % 4 == -3 and -one / 1000 == 0 and seven % -1 == 0
  expect (big - one) / big == 0 and -big / 7 == -142857142857 and -big % 7 == -1
  expect (big - one) % 4294967296 == 3567587327 and big / -one == -1000000000000
}

# Pitfall: `0 * -1` is no negative zero.
test negativeZero {
  play = g
  given { say "{zero * -one} {-zero} {-one / two} {-two % two} {zero / -seven} {min(-zero, 0)} {abs(-zero)}" }
  expect zero * -one == 0
  #: says ["0 0 0 0 0 0 0"]
}

# Pitfall: 3,000,000,000 does not fit an Int32Array.
test wideValues {
  play = g
  given { x = 3000000000; y = x + x; y *= -100; say "{x} {y} {big} {-big}" }
  expect x == 3000000000 and y == -600000000000 and 65536 * (65536 * one) == 4294967296
  expect 999999 * (1000001 * one) == 999999999999 and 2147483647 + one == 2147483648
  #: says ["3000000000 -600000000000 1000000000000 -1000000000000"]
}

# Pitfall: `1 < 2 == true`, `not 1 == 2` and `--x` are bracketed by the tree.
test brackets {
  play = g
  expect (one < two) == true and (two < one) == false and (one == two) == (seven == zero)
  expect not one == two
  expect (not yes) == false and not (not yes)
  expect - -seven == 7 and -(-seven) == 7 and seven - -two == 9 and -(seven - two) == -5
  expect seven - (two - one) == 6 and seven - two - one == 4 and seven * (seven / two) == 21
  expect seven * seven / two == 24 and 100 / (seven / two) == 33 and 100 % (seven * two) == 2
  expect one + two * seven == 15 and (one + two) * seven == 21 and seven % two * two == 2
  expect yes or yes and not yes
  expect not ((yes or yes) and not yes)
  expect (if yes then one else two) + seven == 8 and (if not yes then one else two + seven) == 9
  expect (if (if yes then false else true) then one else two) == 2
  expect (if zero > 0 then 1 else if one > 0 then 2 else 3) == 2
}

test functions {
  play = g
  expect min(seven, two) == 2 and max(seven, two) == 7 and min(seven, two, -one) == -1 and max(1, 9, two) == 9
  expect abs(-seven) == 7 and abs(-big) == big and min(big, -big) == -big
  expect clamp(seven, 0, 5) == 5 and clamp(-seven, 0, 5) == 0 and clamp(two, 0, 5) == 2
  expect clamp(two, seven, one) == 7
  expect nth(-seven, 10, 20, 30) == 10 and nth(one, 10, 20, 30) == 20 and nth(big, 10, 20, 30) == 30
  expect nth(seven, 4) == 4 and nth(one, false, true)
}

test laziness {
  play = g
  expect yes or 1 / zero == 1
  expect not (not yes and 1 / zero == 1)
  expect (if yes then 1 else 1 / zero) == 1 and nth(one, 1 / zero, 5, 1 / zero) == 5
}

test edges {
  play = g
  given { x = big - one; x += one; y = -big + one; y -= one }
  expect x == big and y == -big and 1000000 * (1000000 * one) == big and big - big + big == big
}

# Pitfall: `1 / 0` faults.
test divide { play = g; given { x = one / zero }; expect true }            #: fault divisionByZero
test remainder { play = g; given { x = one % zero }; expect true }         #: fault divisionByZero
test zeroOverZero { play = g; given { x = zero / zero }; expect true }     #: fault divisionByZero
test unusedResult { play = g; given { let q = one / zero }; expect true }  #: fault divisionByZero
test timesZero { play = g; given { x = 0 * (one / zero) }; expect true }   #: fault divisionByZero
test emptyBranch { play = g; given { if one / zero > 0 {} }; expect true } #: fault divisionByZero
test inText { play = g; given { say "{one / zero}" }; expect true }        #: fault divisionByZero
test loneIndex { play = g; given { x = nth(one / zero, 4) }; expect true } #: fault divisionByZero
test inExpect { play = g; expect one / zero == 0 }                         #: fault divisionByZero

# Pitfall: `94906267 * 94906267` and long sums are checked at each step.
test product { play = g; given { x = 94906267; x = x * x }; expect true }  #: fault overflow
test hugeProduct { play = g; given { x = big * big }; expect true }        #: fault overflow
test wrapsToZero { play = g; given { x = 4294967296; x *= x }; expect true }  #: fault overflow
test partialSum { play = g; given { x = big + one - one }; expect true }   #: fault overflow
test partialProduct { play = g; given { x = big * two / two }; expect true }  #: fault overflow
test below { play = g; given { x = -big - one }; expect true }             #: fault overflow
test plusEquals { play = g; given { x = big; x += 1 }; expect true }       #: fault overflow
test minusEquals { play = g; given { x = -big; x -= 1 }; expect true }     #: fault overflow
test inComparison { play = g; given { yes = big + one > 0 }; expect true } #: fault overflow
test inMin { play = g; given { x = min(0, big + one) }; expect true }      #: fault overflow
test leftFirst { play = g; given { x = (big + one) + one / zero }; expect true }  #: fault overflow

test lineOfTheStep {
  play = g
  given {
    x = (one +
      seven / zero +                                                       #: fault divisionByZero
      big)
  }
  expect true
}
