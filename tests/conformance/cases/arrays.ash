# Arrays, joined zones, places in a zone, loops that are left early, and titles.

enum suit { clubs; hearts }
params { limit = 4; primes = sieve(params.limit * 5); letters = named(params.limit) }
kind card { n = 0; var marks = 0; title = "{self}+{self.marks}" }
card one "One" { n = 1 }
card two { n = 2; title = "Deuce {self}" }
card three { n = 3 }
kind coin {}
coin penny "Penny" {}
coin shilling { title = "{1 + 11}d" }

state { log = 0; counter = 0; nobody: seat = none }
zone left of card
zone right of card
rule note(n: int) { log = log * 10 + n }
rule tick() -> int { counter += 1; return counter }
rule digits(z: zone of card) -> int { let n = 0; for c in z { n = n * 10 + c.n }; return n }
rule grown() -> zone of card { copy one to left; return right }
rule sieve(top: int) -> int {
  let struck[50] = false
  let found = 0
  for i in 2..99 {
    if i > top { break }
    if struck[i] { continue }
    found += 1
    for k in 2..top / i { struck[i * k] = true }
  }
  return found
}
rule named(n: int) -> int { let t = "{one} {two.title}"; return count(i in 1..n: i % 2 == 0) + count(s in every suit) }
rule nested(level: int) -> int {
  let own[2] = level
  if level > 0 { own[1] = nested(level - 1) }
  return own[0] + 10 * own[1]
}

game g {
  state { grid[2, 3] = tick(); tricks[suit] = 0; slots[2]: card = none }
  seats north, south { state { bids[2] = if self == north then 1 else 2 }; zone piles[suit] of card }
  zone column[2, 2] of card
  command take(c in left + right where c.n != 2) { note(c.n); note(indexOf(c)) }
  command name(s in every suit) { tricks[s] += 1 }
  show { grid; tricks; south.bids }
}
expedition road { encounters = 2; fight g() }

test firstValues {
  play = g
  given { copy one to column[1, 0]; copy two to south.piles[hearts]; slots[1] = column[1, 0][0]; north.bids[1] = 5 }
  expect grid[0, 2] == 9 and grid[1, 0] == 10 and active.bids[1] == 5
  #: digest {"active":"north","column":[[[],[]],[["one"],[]]],"grid":[[7,8,9],[10,11,12]],"north.bids":[1,5],"north.piles":[[],[]],"slots":[null,"one"],"south.bids":[2,2],"south.piles":[[],["two"]],"tricks":[0,0],"won":false}
  #: shown [["grid", [[7, 8, 9], [10, 11, 12]], null], ["tricks", [0, 0], null], ["south.bids", [2, 2], null]]
}
test afreshEachFight { play = road; commands = "name1 concede"; expect tricks[hearts] == 0 and grid[0, 0] == 13 }
test byMember { play = g; commands = "name1 name1 name0 name2"; expect tricks[hearts] == 2 and tricks[clubs] == 1 and rejects == 1 }
test elementsForget { play = g; given { slots[0] = copy one to left; remove left[0] }; expect slots[0] == none }
test pastTheEnd { play = g; given { log = grid[0, 3] }; expect true }                      #: fault badIndex
test belowZero { play = g; given { grid[1, -1] = 0 }; expect true }                        #: fault badIndex
test pastASeatsEnd { play = g; given { north.bids[log + 2] = 0 }; expect true }            #: fault badIndex
test noSuchZone { play = g; given { copy one to column[2, 0] }; expect true }              #: fault badIndex
test pastALocal { play = g; given { let a[2] = 0; log = a[2] }; expect true }              #: fault badIndex
test ofNoSeat { play = g; given { log = nobody.bids[0] }; expect true }                    #: fault nonePiece
test indexBeforeValue { play = g; given { counter = 0; grid[0, tick()] += tick() }; expect grid[0, 1] == 10 }
test aLocalStartsAfresh { play = g; given { repeat 2 { let a[2] = 1; a[0] += 1; note(a[0]) } }; expect log == 22 }
test eachCallHasItsOwn { play = g; expect nested(3) == 123 }
test inFormulas { play = g; expect params.primes == 8 and params.letters == 4 }
test formulasFollow { play = g; set params.limit = 6; expect params.primes == 10 and params.letters == 5 }

test ranges {
  play = g
  given { for s in every suit where s != clubs { tricks[s] = 4 } }
  expect sum(s in every suit: tricks[s]) == 4 and sum(i in 2..4: i) == 9 and count(i in 3..2) == 0
  expect any(i in 1..3: i == 3) and not all(i in 1..3: i < 3) and all(i in 1..0: false)
}
test aLongRange { play = g; given { log = count(i in 0..20000000) }; expect true }         #: fault limit

rule deal() { copy one to left; copy two to right; copy three to right }
test joined {
  play = g
  given { deal(); for c in right + left { note(c.n) } }
  expect log == 231 and size(left + right) == 3 and (left + right)[2] is three and right[0] in left + right
  expect most(c in left + right: c.n) is three and one not in left + right
}
test pastAJoin { play = g; given { deal(); log = (left + right)[3].n }; expect true }      #: fault badIndex
test aJoinIsReadLast { play = g; given { log = size(left + grown()) }; expect log == 1 }
test indicesRunOn {
  play = g
  given { deal() }
  commands = "take2 take1 take3"
  expect log == 31
  #: reasons [null, "notOffered", "badIndex"]
}
test stillInEither {
  play = g
  given { deal(); for c in left + right { note(c.n); if c is one { move right[0] to left; remove right[0]; copy one to right } } }
  expect log == 12
}

test movedTo { play = g; given { copy every card to left; move left[0] to left at 1 }; expect digits(left) == 213 }
test movedUp { play = g; given { copy every card to left; move left[2] to left at 1 }; expect digits(left) == 132 }
test theNearerEnd { play = g; given { copy one to left at 5; copy two to left at -3; copy three to left at 9 }; expect digits(left) == 213 }
test aZoneAt { play = g; given { deal(); copy one to left; move right to left at 1 }; expect digits(left) == 1231 }
test aZoneCopiedIntoItself { play = g; given { deal(); copy right to right at 1 }; expect digits(right) == 2233 }
test places {
  play = g
  given { deal(); let made = copy one to right at 1; note(indexOf(made)); remove made; counter = indexOf(made) }
  expect log == 1 and counter == -1 and indexOf(one) == -1 and indexOf(slots[0]) == -1 and indexOf(right[1]) == 1
}

test jumps {
  play = g
  given {
    for i in 1..3 {
      repeat 5 { note(i); if i < 3 { break }; if log > 9999 { break } }
      if i == 2 { continue }
      while true { oneof { 1 { break } } }
      note(0)
    }
  }
  expect log == 102330
}
test jumpsFromALoopThatMoves {
  play = g
  given { copy every card to left; repeat 2 { for c in left + right { if c is one { continue }; move c to right; note(c.n); break } } }
  expect log == 23
}

test titles {
  play = g
  given { let c = copy one to left; c.marks = 2; say "{c}, {two}, {three.title}, {slots[0]}, {penny}, {shilling}" }
  expect true
  #: says ["One+2, Deuce two, three+0, none, Penny, 12d"]
}

study bySuit {
  play = g
  policy = namer
  seeds = 1..3
  metric named(s in every suit) = total(tricks[s])
}
policy namer = script "name1 name0 name1"
