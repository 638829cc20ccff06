setup { for i in 1..true {} }                 # error[WRONG_TYPE]: a number is needed
setup { for i in 1..3 { i += 1 } }            # error[NOT_ASSIGNABLE]: a new local  # fix: i += 1 => let following = i + 1
setup { for i in 3 {} }                       # error[WRONG_TYPE]: `A..B`  # fix: 1..3  # fix: every card && + kind card {}
setup { let n = first(i in 1..3) }            # error[WRONG_TYPE]: Use a `for`  # fix: first => count
setup { for i in range(3) {} }                # error[UNKNOWN_NAME]: `A..B`  # fix: range(3) => 1..3
setup { for i in [1, 2] {} }                  # error[SYNTAX]: `A..B`
  # fix: [1, 2] => 1..2
  # fix: [1, 2] {} => 0..2 { let n = nth(i, 1, 2, 5) } && + state { counts[3] = 0 }
story typed { scene a { choice b(n: int) {} } } # error[SYNTAX]: `n in A..B`
  # fix: n: int => n in 1..3
  # fix: n: int => n in pile && + kind card {}; zone pile of card
story uneven { scene c { choice d(n in [1, 2, 5]) {} } } # error[SYNTAX]: `A..B`
  # fix: n in [1, 2, 5]) {} => i in 0..2) { let n = nth(i, 1, 2, 5) }
show { roll(1, 6) }                           # error[IMPURE]: `show` must roll no dice
  # fix: die && + state { die = roll(1, 6) }
show {}                                       # error[DUPLICATE]: `show` is given twice  # fix: =>
game g {
  command down(n in -1..1) {}                 # error[OUT_OF_RANGE]: Start from 0  # fix: -1..1) {} => 0..2) { let step = n - 1 }
  command far(n in 0..1000000000) {}          # error[OUT_OF_RANGE]: 999,999,999  # fix: 1000000
  command luck(n in 1..roll(1, 6)) {}         # error[IMPURE]: The range of an argument
    # fix: die && + state { die = roll(1, 6) }
  command bid(n in 1..3) { n = 2 }            # error[NOT_ASSIGNABLE]: a new local  # fix: n = 2 => let other = 2
  command bid2 {}                             # error[AMBIGUOUS]: `bid`  # fix: bidTwo
}
