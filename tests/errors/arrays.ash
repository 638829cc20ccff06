params { costs[3] = 0; wide = 7 }             # error[MISPLACED]: A param cannot be an array
  # fix: costs[3] = 0; => && + state { costs[3] = 0 }
kind card { var marks[2] = 0 }                # error[MISPLACED]: A var cannot be an array
  # fix: var marks[2] = 0 => var firstMark = 0; var secondMark = 0
  # fix: var marks[2] = 0 => on marks(i: int) -> int { return nth(i, 0, 0) }
kind coin {}
enum suit { red; black }
state {
  board[7, 6] = 0; tricks[suit] = 0
  cube[2, 2, 2] = 0                           # error[TOO_DEEP]: one size or two
    # fix: 2, 4 && + rule corner() -> int { return cube[0, 1 * 2 + 1] }
  row[params.wide] = 0                        # error[WRONG_TYPE]: Write the largest size  # fix: 7
  each[card] = 0                              # error[WRONG_TYPE]: a `tally`
    # fix: each[card] = 0 => && kind card { => kind card { tally each;
  world[1000, 1000] = 0                       # error[OUT_OF_RANGE]: at most 10,000 values  # fix: 100, 100
}
zone column[7] of card
zone cell[30, 30] of card                     # error[OUT_OF_RANGE]: at most 400 zones  # fix: 20, 20
zone hand of card
zone purse of coin
setup {
  let all = tricks                            # error[WRONG_TYPE]: `for i in every suit { … }`
    # fix: let all = tricks => for i in every suit { let one = $1 }
  board = 0                                   # error[WRONG_TYPE]: Take one, `board[i, j]`
    # fix: board = 0 => for i in 0..6 { for j in 0..5 { $1 = 0 } }
  board[1] = 0                                # error[WRONG_ARGUMENTS]: takes two indices  # fix: board[1, 0]
  tricks[0] = 1                               # error[WRONG_TYPE]: `red` or `black`
  shuffle column                              # error[WRONG_TYPE]: Take one, `column[i]`
    # fix: shuffle column => for i in 0..6 { shuffle $1 }
  column[0] = hand                            # error[NOT_ASSIGNABLE]: Write `move
    # fix: … => move hand to column[0]
    # fix: … => copy hand to column[0]
  let names[2] = "x"                          # error[WRONG_TYPE]: cannot hold a text  # fix: 0
  let both = hand + column[0]                 # error[FIXED_ZONE]: only be read in place
    # fix: … => for c in hand + column[0] {}
    # fix: hand
  for c in hand + purse {}                    # error[WRONG_TYPE]: Only zones of one kind
    # fix: hand + purse {} => hand {}; for c in purse {}
  for c in hand + every card {}               # error[FIXED_ZONE]: cannot be joined  # fix: column[0]
  for c in hand from 1 {}                     # error[MISPLACED]: Only `every seat`  # fix: from 1 => where indexOf(c) >= 1
  let n = size(every suit)                    # error[MISPLACED]: is an enum
    # fix: … => $1 {}
    # fix: size(every suit) => count(x in every suit)
  let s = next(1)                             # error[UNKNOWN_NAME]: needs a game with seats
    # fix: next(1) => next(first) && + game g { seats first, second {} }
    # fix: + rule next(n: int) -> int { return n + 1 }
}
