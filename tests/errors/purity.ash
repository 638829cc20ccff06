state { n = 0 }
kind card {
  on worth() -> int { return 0 }
  text = "{lucky()}"                          # error[IMPURE]: A text must roll no dice, but `lucky` rolls dice
    # fix: lucky() => rolled && + state { rolled = false }; setup { rolled = lucky() }
}
card plain {}
card sly { on worth() -> int { n += 1; return 1 } }
zone hand of card

rule lucky() -> bool { return chance(500) }
rule chatty() -> bool { say "Hm."; return true }
rule ping(k: int) -> int { return if k > 0 then pong(k - 1) else 0 }
rule pong(k: int) -> int { if k == 5 { shuffle hand }; return ping(k) }
rule scratch() -> int { let k = 0; repeat 3 { k += 1 }; return k }
rule dear() -> int {
  return sum(c in hand: c.worth())            # error[IMPURE]: `card.worth` changes the state here  # fix: n += 1; =>
}

game g {
  command a when ping(3) > 0 {}               # error[IMPURE]: `ping` calls `pong`  # fix: if k == 5 { shuffle hand }; =>
  command b { require chatty() else no }      # error[IMPURE]: must say nothing
    # fix: say "Hm."; => && else no => else no; say "Hm."
  command c when dear() > scratch() {}
  command d(c in nth(roll(0, 1), hand, hand)) {}  # error[IMPURE]: The zone of an argument  # fix: n && + setup { n = roll(0, 1) }
  command e { say nth(roll(0, 1), "a", "b") } # error[IMPURE]: `roll(0, 1)` rolls dice  # fix: n && + setup { n = roll(0, 1) }
  win when lucky()                            # error[IMPURE]: `win when`  # fix: n == 1 && + setup { n = roll(0, 1) }
  lose when pick(c in hand) == none           # error[IMPURE]: `lose when`
    # fix: held && + state { held: card = none }; setup { held = pick(c in hand) }
  invariant fair = lucky()                    # error[IMPURE]: An invariant  # fix: n == 1 && + setup { n = roll(0, 1) }
  digest { luck = lucky() }                   # error[IMPURE]: A digest  # fix: n && + setup { n = roll(0, 1) }
  show { lucky() }                            # error[IMPURE]: `show`  # fix: n && + setup { n = roll(0, 1) }
}
channel anger {
  limit >= roll(1, 6)                         # error[IMPURE]: A limit  # fix: n && + setup { n = roll(1, 6) }
  charge slips on reject = ping(1)            # error[IMPURE]: A charge  # fix: if k == 5 { shuffle hand }; =>
}
expedition road { encounters = roll(1, 6); fight g() }  # error[IMPURE]: `encounters`  # fix: n && + setup { n = roll(1, 6) }
policy bot {
  a = roll(1, 6)
  b = ping(1)                                 # error[IMPURE]: A score must change nothing  # fix: if k == 5 { shuffle hand }; =>
}
study s {
  play = g; policy = bot; seeds = 1..2
  metric m = permille(lucky())                # error[IMPURE]: A metric  # fix: n == 1 && + setup { n = roll(0, 1) }
}
test t { play = g; expect lucky() }           # error[IMPURE]: An `expect`  # fix: n == 1 && + setup { n = roll(0, 1) }
