kind card { cost = 0; on play(n: int) {}; on worth() -> int { return 0 } }
card strike {
  on play() {}                                # error[WRONG_ARGUMENTS]: Write `on play(n: int)`  # fix: on play() => $1
  on worth() -> int { if true { return 1 } }  # error[MISSING_RETURN]: can reach its end
    # fix: return 1 } => return 1 }; return 0
  on burn() {}                                # error[UNKNOWN_NAME]: amend kind card { on burn() {} }  # fix: + $1
  tally plays                                 # error[MISPLACED]: declared in the kind  # fix: => && + $1
  var cost = 1                                # error[MISPLACED]: not a `var`
    # fix: var =>
    # fix: kind card { cost => kind card { var cost
}
zone hand of card
signal hurt(amount: int)
state { n = 0 }

rule add(a: int, b: int) -> int { return a + b }
rule bare() -> int { return }                 # error[WRONG_TYPE]: must give a number  # fix: return 0
rule eager() { return 1 }                     # error[WRONG_TYPE]: `-> int`  # fix: return 1 => $1  # fix: eager() => eager() $2
rule looped() -> int { for c in hand { return 1 } }  # error[MISSING_RETURN]: `looped`  # fix: return 1 } => return 1 }; return 0
rule either() -> int { if n > 0 { return 1 } else { oneof { 1 { return 2 } 1 { return 3 } } } }
rule forever() -> int { while true { if n > 0 { return n } } }
rule wrong() {
  n = add(1)                                  # error[WRONG_ARGUMENTS]: takes 2 arguments, and is given 1  # fix: add(1, 2)
  n = add(1, true)                            # error[WRONG_TYPE]: a number is needed
  n = min(1)                                  # error[WRONG_ARGUMENTS]: 2 arguments or more  # fix: min(1, 2)
  n = max(c in hand: c.cost)                  # error[WRONG_ARGUMENTS]: most(c in ZONE: VALUE)
    # fix: max(c in hand: c.cost) => most(c in hand: c.cost).cost
  n = sum(c in hand)                          # error[WRONG_ARGUMENTS]: needs a value  # fix: sum(c in hand: c.cost)
  n = count(hand)                             # error[WRONG_ARGUMENTS]: count(c in ZONE where TEST)
    # fix: count(c in hand where c.cost > 0)
  n = count(c in hand: c.cost)                # error[WRONG_TYPE]: `c.cost > 0`
  n = mean(n)                                 # error[MISPLACED]: Use it in a metric
    # fix: mean(n) => sum(c in hand: c.cost)
    # fix: … => && + game g {}; study s { policy = random; seeds = 1; metric m = mean(n) }
  n = after(n)                                # error[MISPLACED]: only in a policy's score
    # fix: … => && + game g { command go {} }; policy p { go = after(n) }
  strike.play()                               # error[WRONG_ARGUMENTS]: `play(N)`  # fix: strike.play(1)
  emit hurt                                   # error[WRONG_ARGUMENTS]: `emit hurt(VALUE)`  # fix: emit hurt(1)
  emit win(1)                                 # error[WRONG_ARGUMENTS]: carries no value  # fix: … => $1
  emit hrt(1)                                 # error[UNKNOWN_NAME]: Did you mean `hurt`?
  oneof {}                                    # error[MISSING]: no arms  # fix: oneof { 3 { n = 1 } 1 { n = 2 } }
}
