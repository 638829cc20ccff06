# Evaluation is left to right, also where operands change what others read.

kind box { var v = 0; on add(n: int) -> int { return self.v + n } }
box crate {}
box tin {}
state { x = 1; log = 0; held: box = none }
zone a of box
zone b of box
setup { copy crate to a; copy tin to a; held = a[0] }
game g { command wait {} }

rule note(n: int) -> int { log = log * 10 + n; return n }
rule test_(n: int, result: bool) -> bool { note(n); return result }
rule bump() -> int { x += 10; return x }
rule noted(n: int) -> box { note(n); return a[0] }
rule swap() -> int { held = a[1]; return 5 }
rule rotate() -> int { move a[0] to a; return 0 }
rule poke() -> int { held.v = 100; return 1 }
rule three(p: int, q: int, r: int) -> int { return p * 10000 + q * 100 + r }
rule there(n: int) -> zone of box { note(n); return b }

test compoundReadsFirst { play = g; given { x += bump() }; expect x == 12 }
test operands { play = g; given { log = x + bump() + x }; expect log == 23 }
test nested { play = g; given { log = x * (x + bump()) - x }; expect log == 1 }
test arguments { play = g; given { log = three(x, bump(), x) }; expect log == 11111 }
test comparison { play = g; given { if x < bump() { log = 1 } }; expect log == 1 }
test builtins { play = g; given { x = clamp(note(1), note(2), note(3)) + max(note(4), note(5)) }; expect log == 12345 }
test minimum { play = g; given { log = min(x, bump()) }; expect log == 1 }
test dice { play = g; given { x = roll(note(1), note(2)) }; expect log == 12 }

# Pitfall: `a().v = b()` evaluates `a` first.
test targetFirst { play = g; given { noted(1).v = note(2) }; expect log == 12 and a[0].v == 2 }
test targetOnce { play = g; given { noted(1).v += note(2) }; expect log == 12 and a[0].v == 2 }
test targetIsKept { play = g; given { held.v = swap() }; expect a[0].v == 5 and a[1].v == 0 }
test fieldReadsFirst { play = g; given { held.v += poke() }; expect held.v == 1 }
test receiverIsKept { play = g; given { a[0].v = 7; x = held.add(swap()) }; expect x == 12 }
test indexAfterZone { play = g; given { held = a[rotate()] }; expect held is tin }
test sizeFirst { play = g; given { x = size(b) + (copy tin to b).v + size(b) * 10 }; expect x == 10 }
test sourceThenZone { play = g; given { move noted(1) to there(2); copy noted(3) to there(4) }; expect log == 1234 }

test shortCircuits {
  play = g
  given {
    let p = test_(1, false) and test_(2, true) or test_(3, true) or test_(4, true)
    x = if test_(5, false) then note(6) else if test_(7, true) then note(8) else note(9)
  }
  expect log == 13578 and x == 8
}
test nthIsLazy { play = g; given { x = nth(note(1), note(2), note(3), note(4)) }; expect log == 13 }
test elseIfIsLazy {
  play = g
  given { if test_(1, false) {} else if x + note(2) == 3 { note(3) } else if x + note(4) == 5 { note(5) } }
  expect log == 123
}
test whileTestsAfresh { play = g; given { while x + bump() < 50 { log += 1 } }; expect log == 2 and x == 31 }
test repeatReadsOnce { play = g; given { x = 3; repeat x { x += 1; log += 1 } }; expect log == 3 }
test repeatBelowOne { play = g; given { repeat 0 { log = 1 }; repeat -x { log = 2 } }; expect log == 0 }
test weightsAllFirst {
  play = g
  given { oneof { note(1) * 0 { note(7) } note(2) { note(8) } note(3) * 0 { note(9) } } }
  expect log == 1238
}

# Pitfall: an inner `let x` stays inside.
test scopes {
  play = g
  given {
    let n = 1
    if n == 1 { let n = n + 1; note(n); n += 1; note(n) }
    note(n)
    repeat 2 { let n = 5; n += 1; note(n) }
    for n in a { n.v = 4 }
    note(count(n in a where n.v == 4) + n)
    let x = x + 6
    note(x)
  }
  expect log == 2316637 and x == 1
}

rule assignsArgument(n: int) -> int { n += 1; return n }
rule find() -> int {
  for c in a { repeat 3 { while true { if c is tin { return 2 } else { return 1 } } } }
  return 0
}
rule fib(n: int) -> int { return if n < 2 then n else fib(n - 1) + fib(n - 2) }
rule even(n: int) -> bool { return n == 0 or odd(n - 1) }
rule odd(n: int) -> bool { return n != 0 and even(n - 1) }

test byValue { play = g; given { let n = 1; log = assignsArgument(n) * 10 + n }; expect log == 21 }
test returnFromLoops { play = g; expect find() == 1 }
test recursion { play = g; expect fib(15) == 610 and even(10) and odd(7) and not even(3) }
