kind card { cost = 0; on play(n: int) {}; on worth() -> int { return 0 } }
card strike {
  on play() {}                                # error[WRONG_ARGUMENTS]: Write `on play(n: int)`
  on worth() -> int { if true { return 1 } }  # error[MISSING_RETURN]: can reach its end
  on burn() {}                                # error[UNKNOWN_NAME]: amend kind card { on burn() {} }
  tally plays                                 # error[MISPLACED]: declared in the kind
  var cost = 1                                # error[MISPLACED]: not a `var`
}
zone hand of card
signal hurt(amount: int)
state { n = 0 }

rule add(a: int, b: int) -> int { return a + b }
rule bare() -> int { return }                 # error[WRONG_TYPE]: must give a number
rule eager() { return 1 }                     # error[WRONG_TYPE]: `-> int`
rule looped() -> int { for c in hand { return 1 } }  # error[MISSING_RETURN]: `looped`
rule either() -> int { if n > 0 { return 1 } else { oneof { 1 { return 2 } 1 { return 3 } } } }
rule forever() -> int { while true { if n > 0 { return n } } }
rule wrong() {
  n = add(1)                                  # error[WRONG_ARGUMENTS]: takes 2 arguments, and is given 1
  n = add(1, true)                            # error[WRONG_TYPE]: a number is needed
  n = min(1)                                  # error[WRONG_ARGUMENTS]: 2 arguments or more
  n = max(c in hand: c.cost)                  # error[WRONG_ARGUMENTS]: most(c in ZONE: VALUE)
  n = sum(c in hand)                          # error[WRONG_ARGUMENTS]: needs a value
  n = count(hand)                             # error[WRONG_ARGUMENTS]: count(c in ZONE where TEST)
  n = count(c in hand: c.cost)                # error[WRONG_TYPE]: `c.cost > 0`
  n = mean(n)                                 # error[MISPLACED]: Use it in a metric
  n = after(n)                                # error[MISPLACED]: only in a policy's score
  strike.play()                               # error[WRONG_ARGUMENTS]: `play(n: int)`
  emit hurt                                   # error[WRONG_ARGUMENTS]: `emit hurt(VALUE)`
  emit win(1)                                 # error[WRONG_ARGUMENTS]: carries no value
  emit hrt(1)                                 # error[UNKNOWN_NAME]: Did you mean `hurt`?
  oneof {}                                    # error[MISSING]: no arms
}
