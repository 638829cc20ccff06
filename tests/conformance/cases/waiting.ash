# What a waiting rule holds, and where it goes on. `ask()` gives the number that is sent with `n`.

enum hue { red; green; blue }
kind card { n = 0; var link: card = none; var marks = 0 }
card low { n = 1 }
card high { n = 5 }
state { log = 0; x = 0; held: card = none; slots[2]: card = none; cells[3] = 0 }
zone hand of card
zone bin of card
setup { copy every card to hand }

rule note(n: int) { log = log * 10 + n }
rule ask() -> int { return choose n(i in 0..9) }
rule bump() -> int { let n = ask(); x += 100; return n }
rule yes(mark: int) -> bool { note(mark); return ask() > 0 }
rule three(a: int, b: int, c: int) -> int { return a * 10000 + b * 1000 + c }
rule side() -> zone of card { return if ask() == 0 then hand else bin }

rule sums(level: int) -> int {
  let own[2] = level
  let word = "level {level}"
  if level == 0 { return ask() }
  own[1] = ask()
  let below = sums(level - 1)
  say "{word}: {own[0]} {own[1]} {below}"
  return below + own[1]
}
rule dive(level: int) -> int {                                   #: fault limit tooDeep
  if level > 1 { return 1 + dive(level - 1) }
  let n = choose n(i in 0..9)
  return if n == 0 then 1 else dive(n)
}

game g {
  command operands { log = x + bump() + x }
  command compound { x += bump() }
  command arguments { log = three(x, bump(), x) }
  command element { cells[x] += bump() }
  command indexed { cells[ask()] = ask() }
  command both { if yes(1) and yes(2) and yes(3) { note(9) } }
  command either { x = if yes(1) or yes(2) then ask() else 7 }
  command chain { if yes(1) { note(5) } else if x == 1 { note(6) } else if yes(2) { note(7) } else { note(8) } }
  command long { x = 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + ask() + 1 + 1 + nth(ask(), 10, ask(), 30) }
  command whiles { while yes(1) { if ask() == 0 { continue }; note(2) } }
  command bounds { for i in ask()..ask() { note(i) }; repeat ask() { note(ask()) } }
  command times { let n = 2; repeat n { n += ask() }; x = n }
  command filters { for c in side() where yes(c.n) { move c to bin } }
  command unheeded { for c in hand where yes(c.n) {}; for i in 1..1 where yes(i) {} }
  command weights { oneof { ask() { note(1) } ask() { note(ask()) } } }
  command moves { move side()[0] to side() at ask() }
  command keeps {
    let t = "打击 {x}"; let z = bin; let h = blue; let b = true; let c = high; let nobody: card = none
    let list[2, hue] = 7
    list[1, green] = 2
    x = 1
    choose "{t} {size(z)} {h} {b} {c} {nobody} {list[1, green]}" { choice n(i in 0..list[1, green]) { note(i) } }
    copy c to z
    say "{t} {size(bin)} {h} {b} {c} {nobody} {list[0, blue]} {list[1, green]}"
  }
  command fills { let list[3] = ask(); log = three(list[0], list[1], list[2]) }
  command picks { let list[2] = choose take(c in hand); remove list[1]; note(list[0].n); note(list[1].n) }
  command twins { let a[2] = 4; let in_a = 3; let in_a_2 = 2; ask(); log = three(a[1], in_a, in_a_2) }
  command recurses { x = sums(2) }
  command dives { x = dive(64) }
  command removes {
    let c = hand[0]
    c.marks = 4; c.link = hand[1]; held = c; slots[1] = c; hand[1].link = c
    remove hand[1]; remove c
    choose "{c} {c.marks} {held} {indexOf(c)} {c in hand}" { choice n(i in 0..c.marks) }
    note(c.marks); note(c.link.n)
    held = c
    if ask() == 1 { move c to hand }                             #: fault nonePiece removedStaysRemoved
    say "{held} {slots[1]} {c.link.link == c}"
  }
  command reaches { held = hand[0]; remove held; say "{held}"; choose { choice never when false }; say "{held}" }
  command walks { for c in hand { note(c.n); if ask() == 1 { remove hand[1]; copy low to hand } } }
  command leaves { x = find(); x += find() }
}
rule find() -> int {
  for c in hand { for d in hand + bin { move d to bin; if ask() == 1 { return c.n * 10 + d.n } } }
  return 0
}

test leftToRight { given { x = 1 }; commands = "operands n5"; expect log == 107 }
test fetchedFirst { given { x = 1 }; commands = "compound n5"; expect x == 6 }
test argumentsInOrder { given { x = 1 }; commands = "arguments n5"; expect log == 15101 }
test theIndexComesFirst { given { x = 1; cells[1] = 2 }; commands = "element n5"; expect cells[1] == 7 }
test anIndexAsks { commands = "indexed n2 n6"; expect cells[2] == 6 }
test andStops { commands = "both n1 n0 n1"; expect log == 12 and rejects == 1 }
test andGoesOn { commands = "both n1 n1 n1"; expect log == 1239 }
test orStops { commands = "either n1 n4"; expect log == 1 and x == 4 }
test orGoesOn { commands = "either n0 n0"; expect log == 12 and x == 7 }
test firstArm { commands = "chain n1"; expect log == 15 }
test secondArm { given { x = 1 }; commands = "chain n0"; expect log == 16 }
test laterArms { commands = "chain n0 n1 chain n0 n0"; expect log == 127128 }
test aLongSum { commands = "long n3 n1 n7"; expect x == 20 }
test whileTest { commands = "whiles n1 n0 n1 n1 n0"; expect log == 1121 and rejects == 0 }
test loopBounds { commands = "bounds n2 n4 n2 n7 n8"; expect log == 23478 }
test countedOnce { commands = "times n3 n4 n5"; expect x == 9 and rejects == 1 }
test sourceAndWhere { commands = "filters n0 n0 n1"; expect log == 15 and size(hand) == 1 and bin[0] is high }
test whereWithNoBlock { commands = "unheeded n0 n1 n1"; expect log == 151 and rejects == 0 }
test oneofWeights { commands = "weights n0 n3 n6"; expect log == 6 }
test partsOfAMove { commands = "moves n0 n0 n1"; expect hand[0] is high and hand[1] is low }
test everyType {
  commands = "keeps n3 n2"
  expect log == 2 and rejects == 1
  #: says ["打击 0 1 blue true high none 7 2"]
}
test aPromptReadsLocals {
  commands = "keeps"
  expect x == 1
  #: prompt "打击 0 0 blue true high none 2"
}
test eachElementAsks { commands = "fills n1 n2 n3"; expect log == 12003 }
test eachElementAsksForAPiece { commands = "picks take0 take1 picks take0 take0"; expect log == 1511 }
test localsKeepApart { commands = "twins n0"; expect log == 43002 }
test recursion {
  commands = "recurses n7 n8 n9"
  expect x == 24
  #: says ["level 1: 1 8 9", "level 2: 2 7 17"]
}
test deepest { commands = "dives n0"; expect x == 64 }
test tooDeep { commands = "dives n1"; expect true }
test fieldsForget {
  commands = "removes"
  expect held == none and slots[1] == none and size(hand) == 0
  #: prompt "low 4 none -1 false"
}
test localsRemember {
  commands = "removes n9 n4 n0"
  expect log == 45 and rejects == 1
  #: says ["none none true"]
}
test removedStaysRemoved { commands = "removes n0 n1"; expect true }
test forgottenThoughUnasked {
  commands = "reaches"
  expect true
  #: says ["low", "none"]
}
test aLoopKeepsItsPieces { given { copy high to hand }; commands = "walks n1 n0"; expect log == 15 and size(hand) == 3 }
test returnFromLoops { commands = "leaves n1 n0 n1"; expect x == 11 + 51 and rejects == 0 }
