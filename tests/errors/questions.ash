kind card { cost = 0; text = "{wants()}" }   # error[IMPURE]: `wants` asks a question
enum suit { red; black }
rule wants() -> bool {
  choose { choice yes { return true }; choice no { return false } }
}
rule unsure() -> bool {                       # error[MISSING_RETURN]: can reach its end
  choose { choice maybe when won { return true } }
}
rule whose() -> seat { return me }            # error[UNKNOWN_NAME]: Pass it to a rule
game g {
  seats a, b { zone hand of card }
  state { keen = wants() }                    # error[IMPURE]: A first value must ask nothing
  command pass when wants() {}                # error[IMPURE]: A `when` must ask nothing
  command play {
    choose {}                                 # error[MISSING]: no choices
    choose { choice pass }                    # error[DUPLICATE]: already the name of a command
    choose { choice drop(c in me.hand); choice drop }  # error[DUPLICATE]: given twice
    choose { choice drop(n in 1..3) }         # error[WRONG_ARGUMENTS]: `(card)` in another question
    choose { choice drop1 }                   # error[AMBIGUOUS]: how `drop` is sent
    choose by 2 { choice ok }                 # error[WRONG_TYPE]: a seat is needed
    choose { choice lucky(c in me.hand where chance(500)) }  # error[IMPURE]: must roll no dice
    let n = choose bid(n in 1..3) or fold     # error[WRONG_TYPE]: cannot stand for a number
    let c = choose give(c in me.hand) by every seat  # error[MISPLACED]: asks one seat
    repeat 2 {
      choose by every seat {
        choice leave { return }               # error[MISPLACED]: none can `return`
        choice skip { continue }              # error[MISPLACED]: none can `continue`
        choice stay { repeat 2 { break } }
      }
    }
    break                                     # error[MISPLACED]: there is none around it
  }
  win when won
}
policy curious { play = if wants() then 1 else 0 }  # error[IMPURE]: A score must ask nothing
test arranged { given { wants() } }           # error[IMPURE]: `given` must ask nothing
