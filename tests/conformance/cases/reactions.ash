# Who hears a call, in what order, and what each timing may do.

params { base = 2; boosted = worth(params.base) }
kind card { n = 0; var rank = 0
  after ping order self.rank { note(self.n) }
}
card one { n = 1; after ping order self.rank { note(8) }; before ping when log == 9 { note(7) } }
card two { n = 2 }
card three { n = 3 }
card four { n = 4 }
card five { n = 5 }
card doubler { before hurt(n) { n *= 2 } }
card capper { before hurt(n) when n > 3 order 1 { n = 3; return; n = 0 } }
card shield { instead of hurt(n) when n < 9 { note(0) } }
card halver { instead of hurt(n) { hurt(n / 2) } }
card thorn { after hurt(n) { hurt(1) } }
card witness { after hurt(n) { note(n) } }
card fleeting { before hurt { remove self; copy witness to board }; after hurt { note(6) } }
card banner { after power(c) when result < 9 and c != self { result += c.n; return; result = 0 } }
card mirror { instead of power(c) when c is two { return power(c) * 100 } }
card vain { after power(c) when power(c) > 1 { result += 10 } }
card porter { before carry(z, t, c) { z = shelf; t = "{t}!"; c = five }; after carry(z, t, c) { result = "{result} {size(z)}" } }
card curious {
  before stab(n) { n += ask(); remove self }
  after stab(n) { note(ask()); note(self.rank) }
}
card bargainer { instead of price() when agreed() { return ask() }; after price() { result += ask(); result += price() } }
card haggler { instead of quote() when deal { return ask() } }
kind relic { after ping { note(6) } }
relic charm {}

state { log = 0; hp = 0; deal = false }
zone shelf of card live
zone box of card
zone relics of relic live

rule note(n: int) { log = log * 10 + n }
rule ask() -> int { return choose n(i in 0..9) }
rule agreed() -> bool { return deal }
rule ping() {}
rule hurt(n: int) { hp += n; n = 0 }
rule stab(n: int) { hurt(n) }
rule power(c: card) -> int { return c.n }
rule price() -> int { return 100 }
rule quote() -> int { return 50 }
rule carry(z: zone of card, t: text, c: card) -> text { copy c to z; return t }
rule worth(n: int) -> int { return n }
before worth(n) { n += 1 }
after worth(n) order 1 { result *= 10 }
after worth(n) { result += worth(n) }
after ping when hp == 1 { note(9) }

game g {
  zone front of card live
  seats north, south { zone rows[2] of card live; zone side of card live }
  zone board of card live
  command strike { stab(1) }
  command haggle { hp += quote() }
  command buy { hp = price() }
}
rule put(d: card) { copy d to board }

test orderOfZones {
  given {
    hp = 1
    put(two); copy three to top of board; copy five to box
    copy four to south.rows[0]; copy five to north.side; copy three to north.rows[1]; copy two to north.rows[0]
    copy five to front; copy charm to relics; copy four to shelf
    ping()
  }
  expect log == 9465234532
}
test theKindsFirst { given { put(one); put(two); ping() }; expect log == 182 }
test beforeWhenItHolds { given { put(one); log = 9; ping() }; expect log == 9718 }
test sortedByOrder {
  given { put(two); put(three); put(four); put(five); board[0].rank = 1; board[2].rank = -1; ping() }
  expect log == 4352
}
test argumentsAreAssigned { given { put(capper); put(doubler); put(doubler); put(witness); hurt(1) }; expect hp == 3 and log == 3 }
test insteadEndsTheCall { given { put(witness); put(shield); put(shield); log = 1; hurt(5) }; expect hp == 0 and log == 10 }
test insteadAfterEachBefore { given { put(shield); put(doubler); hurt(5) }; expect hp == 10 }
test insteadCallsItsRule { given { put(halver); put(halver); put(witness); hurt(20) }; expect hp == 5 and log == 5 }
# The blow, each thorn's answer, and the other's answer to that.
test thornsComeToAnEnd { given { put(thorn); put(thorn); hurt(10) }; expect hp == 14 }
test leaversHearAndArrivalsDoNot { given { put(fleeting); hurt(2); hurt(3) }; expect log == 63 }
test resultsAreAssigned { given { put(banner); put(banner); put(banner) }; expect power(three) == 9 and power(two) == 8 }
test insteadGivesAResult { given { put(mirror); put(banner) }; expect power(two) == 400 and power(one) == 2 }
test aWhenDoesNotHearItself { given { put(vain) }; expect power(two) == 12 and power(one) == 1 }
test argumentsOfAnyType {
  given { put(porter); let said = carry(box, "go", two); say said }
  expect shelf[0] is five and size(box) == 0
  #: says ["go! 1"]
}
# 2 becomes 3. The inner call makes 4 of it, and then 40.
test inATunable { expect params.boosted == 430 and worth(2) == 430 }
test aTunableFollows { set params.base = 0; expect params.boosted == 210 }
test reactionsAsk {
  given { put(curious); put(curious); put(witness); board[1].rank = 2 }
  commands = "strike n2 n4 n5 n6"
  expect hp == 7 and log == 75062 and size(board) == 1
}
test insteadAsks { given { put(bargainer); deal = true }; commands = "buy n4"; expect hp == 4 }
test onlyInsteadAsks { given { put(haggler); deal = true }; commands = "haggle n4"; expect hp == 4 }
test deafWhileItWaits { given { put(bargainer) }; commands = "buy n4 buy n5"; expect hp == 205 and rejects == 0 }
