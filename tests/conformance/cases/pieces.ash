# Kinds, designs, zones and queries.

enum suit { red; green; blue }
params { base = 3 }

kind card {
  n = 0; colour = red; rare = false
  var marks = 0
  var charge = params.base
  var link: card = none
  tally seen
  on worth() -> int { return self.n }
  on touch(by: int) { self.marks += by }
}
card one { n = 1 }
card two { n = 2; colour = green; on worth() -> int { return 20 + self.marks } }
card three { n = 3; colour = blue; rare = true; charge = 9; on touch(by: int) {} }
kind ghost {}

state { held: card = none; x = 0; big = 1000000000000 }
zone a of card
zone b of card
setup { copy every card to a }

rule code(z: zone of card) -> int {
  let total = 0
  for c in z { total = total * 10 + c.n }
  return total
}
rule either(left: bool) -> zone of card { return if left then a else b }

game g {
  command drop { held = a[0]; a[1].link = held; held.marks = 5; remove held; x = held.marks }
  command peek { x = held.marks }                                #: fault nonePiece readAfterRest
}

test everyKeepsOrder { play = g; expect code(a) == 123 and size(every card) == 3 and size(every ghost) == 0 }
test arriveAtBottom { play = g; given { move a[0] to a; copy two to a }; expect code(a) == 2312 }
test arriveAtTop { play = g; given { move a[2] to top of a; copy two to top of a }; expect code(a) == 2312 }
test moveZone { play = g; given { copy three to b; move a to b }; expect code(b) == 3123 and size(a) == 0 }
test moveZoneToTop { play = g; given { copy three to b; move a to top of b }; expect code(b) == 1233 }
test copyZoneToTop { play = g; given { copy two to b; copy a to top of b }; expect code(b) == 1232 and code(a) == 123 }
test moveZoneToItself { play = g; given { move a to a; move a to top of a }; expect code(a) == 123 }
test copyZoneToItself { play = g; given { copy a to a }; expect code(a) == 123123 and a[0] != a[3] }
test copyZoneToItsTop { play = g; given { held = a[0]; copy a to top of a }; expect code(a) == 123123 and a[3] == held }

test identity {
  play = g
  given { copy a[0] to b }
  expect a[0] is b[0] and a[0] != b[0] and a[0] is one and a[0] != one and one == one
  expect a[0] is not a[1] and held is not one and not a[0] is not one
  expect not (a[0] is a[1]) and not (held is one) and not (one is held) and not (held is held)
  expect a[0] in a and a[0] not in b and held not in a and one not in a
  expect one in every card and a[0] not in every card and held == none
}

test vars {
  play = g
  given { a[0].marks = 3000000000; a[0].link = a[2]; held = copy a[0] to b; held.marks += 1; copy one to b }
  expect a[0].marks == 3000000000 and b[0].marks == 3000000001 and b[1].marks == 0 and b[0].link == a[2]
  expect a[0].charge == 3 and a[2].charge == 9 and one.charge == 3 and one.marks == 0
}
test varDefaultIsTunable {
  play = g
  set params.base = 4
  set two.charge = 7
  set one.marks = 2
  expect a[0].charge == 4 and a[1].charge == 7 and a[2].charge == 9 and a[0].marks == 2 and a[1].marks == 0
}
test statIsTunable {
  play = g
  set one.n = 8
  set one.colour = blue
  set two.rare = true
  expect code(a) == 823 and a[0].colour == blue and a[1].rare and not a[0].rare
}

test hooks {
  play = g
  given { for c in a { c.touch(2) } }
  expect a[0].worth() == 1 and a[1].worth() == 22 and a[2].worth() == 3 and two.worth() == 20
  expect a[0].marks == 2 and a[2].marks == 0
}

test tallies {
  play = g
  given { a[0].seen += 1; one.seen += 10; (copy one to b).seen *= 2; remove a[1]; two.seen = -4 }
  expect one.seen == 22 and a[0].seen == 22 and two.seen == -4 and three.seen == 0
}

test queries {
  play = g
  given { copy two to a }
  expect count(c in a) == 4 and count(c in a where c.n > 1) == 3 and count(c in a where c.n > 1: c.rare) == 1
  expect sum(c in a: c.n) == 8 and sum(c in a where c is two: c.worth()) == 40
  expect any(c in a: c.rare) and not any(c in a where c.n < 3: c.rare) and any(c in a)
  expect all(c in a: c.n > 0) and not all(c in a: c.rare) and all(c in a where c.n == 3: c.rare)
  expect first(c in a where c is two) == a[1] and first(c in a: c.n > 5) == none and first(c in a) == a[0]
  expect least(c in a where c.n > 1: c.n) == a[1] and most(c in a where c.n < 3: c.n) == a[1]
  expect least(c in a: big) == a[0] and most(c in a: -big) == a[0]
  expect sum(c in a: count(d in a where d.n < c.n)) == 5 and most(c in every card: c.n) == three
  expect nth(a[2].colour, 5, 6, 7) == 7 and nth(a[2].colour, 5, 6) == 6
}
test emptyQueries {
  play = g
  expect count(c in b) == 0 and sum(c in b: c.n) == 0 and not any(c in b) and all(c in b: false)
  expect first(c in b) == none and least(c in b: c.n) == none and most(c in b: c.n) == none
}
test queriesStopEarly {
  play = g
  expect any(c in a: 1 / (2 - c.n) == 1) and not all(c in a: 1 / (2 - c.n) == 0)
  expect first(c in a where 1 / (2 - c.n) == 1) == a[0] and sum(c in a where c.n != 2: 6 / (2 - c.n)) == 0
}

test forSkipsTheGone { play = g; given { for c in a { x = x * 10 + c.n; if c is one { move a[1] to b } } }; expect x == 13 }
test forIgnoresNewcomers { play = g; given { for c in a { copy c to top of a } }; expect code(a) == 321123 }
test forKeepsItsOrder { play = g; given { for c in a { x = x * 10 + c.n; move a[2] to top of a } }; expect x == 123 }
test forSeesTheReturned {
  play = g
  given { for c in a { x = x * 10 + c.n; move a to b; move b to a } }
  expect x == 123
}
test forTestsOnReaching {
  play = g
  given { for c in a where c.marks == 0 { x = x * 10 + c.n; a[1].marks = 1 } }
  expect x == 13
}
test forSkipsTheReplaced {
  play = g
  given { for c in a { x = x * 10 + c.n; if c is one { remove a[1]; copy three to a } } }
  expect x == 13 and code(a) == 133
}
test nestedFor { play = g; given { for c in a { for d in a where d.n > c.n { x += 1; move d to a } } }; expect x == 3 }

test zoneValues {
  play = g
  given {
    let z = either(false)
    copy two to z
    move nth(0, a, b)[0] to either(x > 0)
    z = a
    move z[1] to top of z
    for c in z { z = b; x = x * 10 + c.n }
  }
  expect code(b) == 21 and code(a) == 32 and x == 32 and size(either(true)) == 2 and b[0] in nth(7, a, b)
}

test removedKeepsFields { play = g; commands = "drop"; expect x == 5 and held == none and a[0].link == none }
test removedIsNotYetNone {
  play = g
  given {
    held = a[0]; held.marks = 4; remove held
    repeat 5 { copy three to b }
    if held != none and held not in a and held is one { held.marks += 1; x = held.marks; copy held to top of b }
  }
  expect x == 5 and held == none and b[0] is one and b[0].marks == 5
}
test readAfterRest { play = g; commands = "drop peek"; expect true }

# Pitfall: `zone[-1]` faults.
test negativeIndex { play = g; given { held = a[x - 1] }; expect true }       #: fault badIndex
test pastTheEnd { play = g; given { held = a[3] }; expect true }              #: fault badIndex
test wideIndex { play = g; given { held = a[4294967296 + x] }; expect true }  #: fault badIndex
test emptyZone { play = g; given { move b[0] to a }; expect true }            #: fault badIndex
test pastEvery { play = g; given { held = (every card)[x + 3] }; expect true }  #: fault badIndex

test statOfNone { play = g; given { x = held.n }; expect true }               #: fault nonePiece
test writeToNone { play = g; given { held.marks = 1 / x }; expect true }      #: fault nonePiece
test tallyOfNone { play = g; given { held.seen += 1 }; expect true }          #: fault nonePiece
test hookOfNone { play = g; given { held.touch(1) }; expect true }            #: fault nonePiece
test copyNone { play = g; given { copy held to a }; expect true }             #: fault nonePiece
test moveNone { play = g; given { move held to a }; expect true }             #: fault nonePiece
test removeNone { play = g; given { remove held }; expect true }              #: fault nonePiece
test moveRemoved { play = g; given { held = a[0]; remove held; move held to a }; expect true }  #: fault nonePiece
test removeTwice { play = g; given { held = a[0]; remove held; remove held }; expect true }     #: fault nonePiece

test writeFixed { play = g; given { held = one; held.marks = 1 }; expect true }   #: fault fixedPiece
test moveFixed { play = g; given { held = one; move held to a }; expect true }    #: fault fixedPiece
test removeFixed { play = g; given { held = one; remove held }; expect true }     #: fault fixedPiece

test partialSum { play = g; given { x = sum(c in a: nth(c.n, 0, big, 1, -5)) }; expect true }  #: fault overflow
test tallyOverflow { play = g; given { one.seen = big; a[0].seen += 1 }; expect true }         #: fault overflow
test varOverflow { play = g; given { a[0].marks = big; a[0].marks *= -2 }; expect true }       #: fault overflow
