params { endless = spin() }
rule spin() -> int {
  for i in 0..100000 {}                       # error[FAULT]: limit
  return 0
}
setup { for i in 1..true {} }                 # error[WRONG_TYPE]: a number is needed
setup { for i in 1..3 { i += 1 } }            # error[NOT_ASSIGNABLE]: a new local
setup { for i in 3 {} }                       # error[WRONG_TYPE]: `A..B`
setup { let n = first(i in 1..3) }            # error[WRONG_TYPE]: Use a `for`
setup { for i in range(3) {} }                # error[UNKNOWN_NAME]: `A..B`
setup { for i in [1, 2] {} }                  # error[SYNTAX]: `A..B`
story typed { scene a { choice b(n: int) {} } } # error[SYNTAX]: `n in A..B`
story uneven { scene c { choice d(n in [1, 2, 5]) {} } } # error[SYNTAX]: `A..B`
show { roll(1, 6) }                           # error[IMPURE]: `show` must roll no dice
show {}                                       # error[DUPLICATE]: `show` is given twice
game g {
  command down(n in -1..1) {}                 # error[OUT_OF_RANGE]: Start from 0
  command far(n in 0..1000000000) {}          # error[OUT_OF_RANGE]: 999,999,999
  command luck(n in 1..roll(1, 6)) {}         # error[IMPURE]: The range of an argument
  command bid(n in 1..3) { n = 2 }            # error[NOT_ASSIGNABLE]: a new local
  command bid2 {}                             # error[AMBIGUOUS]: `bid`
}
