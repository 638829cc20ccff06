kind card { cost = 0; text = "{wants()}" }   # error[IMPURE]: `wants` asks a question
  # fix: wanted && + state { wanted = false }; setup { wanted = wants() }
enum suit { red; black }
rule wants() -> bool {
  choose { choice yes { return true }; choice no { return false } }
}
rule unsure() -> bool {                       # error[MISSING_RETURN]: can reach its end
  # fix: won { return true } } => won { return true } }; return false
  choose { choice maybe when won { return true } }
}
rule whose() -> seat { return me }            # error[UNKNOWN_NAME]: Pass it to a rule
  # fix: … => rule whose($3) -> seat { return s }
game g {
  seats a, b { zone hand of card }
  state { keen = wants() }                    # error[IMPURE]: A first value must ask nothing
    # fix: false && command play { => command play { keen = wants()
  command pass when wants() {}                # error[IMPURE]: A `when` must ask nothing
    # fix: keen && command play { => command play { keen = wants()
  command play {
    choose {}                                 # error[MISSING]: no choices
      # fix: choose { choice yes "Yes" { keen = true }; choice no "No" }
    choose { choice pass }                    # error[DUPLICATE]: already the name of a command  # fix: decline
    choose { choice drop(c in me.hand); choice drop }  # error[DUPLICATE]: given twice  # fix: keep
    choose { choice drop(n in 1..3) }         # error[WRONG_ARGUMENTS]: `(card)` in another question  # fix: dropSome
    choose { choice drop1 }                   # error[AMBIGUOUS]: how `drop` is sent  # fix: dropOne
    choose by 2 { choice ok }                 # error[WRONG_TYPE]: a seat is needed  # fix: $1
    choose { choice lucky(c in me.hand where chance(500)) }  # error[IMPURE]: must roll no dice
      # fix: keen && command play { => command play { keen = chance(500)
    let n = choose bid(n in 1..3) or fold     # error[WRONG_TYPE]: cannot stand for a number
      # fix: … => choose { choice bid(n in 1..3) { keen = true }; choice fold }
    let c = choose give(c in me.hand) by every seat  # error[MISPLACED]: asks one seat
      # fix: … => choose by every seat { choice give(c in me.hand) { me.given = c } } && zone hand => state { given: card = none }; zone hand
    let kept = choose "Hold {k}" hold(k in me.hand)  # error[MISPLACED]: A label follows the argument
    repeat 2 {
      choose by every seat {
        choice leave { return }               # error[MISPLACED]: none can `return`
          # fix: left = true && choose by every seat { => let left = false; choose by every seat { && stay { repeat 2 { break } } => stay }; if left { return
        choice skip { continue }              # error[MISPLACED]: none can `continue`
          # fix: left = true && choose by every seat { => let left = false; choose by every seat { && stay { repeat 2 { break } } => stay }; if left { continue
        choice stay { repeat 2 { break } }
      }
    }
    break                                     # error[MISPLACED]: there is none around it  # fix: $1
  }
  win when won
}
policy curious { play = if wants() then 1 else 0 }  # error[IMPURE]: A score must ask nothing
  # fix: keen && command play { => command play { keen = wants()
test arranged { given { wants() } }           # error[IMPURE]: `given` must ask nothing  # fix: keen = true
