kind card {}
card king {}
game g {
  seats a, b { zone hand of card }
  command play(c in me.hand where c != king) {  # warning[NEVER_EQUAL]: `c is not king`
    let d = choose drop(x in me.hand)
    if king == d { return }                   # warning[NEVER_EQUAL]: `d is king`
    if king in a.hand { return }              # warning[NEVER_EQUAL]: `any(x in a.hand: x is king)`
    if king not in b.hand { return }          # warning[NEVER_EQUAL]: `not any(
    for x in every card where x == king and c is not x {}
    let e = me.hand[0]
    e = king
    if e == king or me == a { return }
    choose by every seat { choice heads; choice tails }
  }
}
