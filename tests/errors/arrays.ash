params { costs[3] = 0; wide = 7 }             # error[MISPLACED]: A param cannot be an array
kind card { var marks[2] = 0 }                # error[MISPLACED]: A var cannot be an array
kind coin {}
enum suit { red; black }
state {
  board[7, 6] = 0; tricks[suit] = 0
  cube[2, 2, 2] = 0                           # error[TOO_DEEP]: one size or two
  row[params.wide] = 0                        # error[WRONG_TYPE]: Write the largest size
  each[card] = 0                              # error[WRONG_TYPE]: a `tally`
  world[1000, 1000] = 0                       # error[OUT_OF_RANGE]: at most 10,000 values
}
zone column[7] of card
zone cell[30, 30] of card                     # error[OUT_OF_RANGE]: at most 400 zones
zone hand of card
zone purse of coin
setup {
  let all = tricks                            # error[WRONG_TYPE]: `for i in every suit { … }`
  board = 0                                   # error[WRONG_TYPE]: Take one, `board[i, j]`
  board[1] = 0                                # error[WRONG_ARGUMENTS]: takes two indices
  tricks[0] = 1                               # error[WRONG_TYPE]: red, black
  shuffle column                              # error[WRONG_TYPE]: Take one, `column[i]`
  column[0] = hand                            # error[NOT_ASSIGNABLE]: Write `move
  let names[2] = "x"                          # error[WRONG_TYPE]: cannot hold a text
  let both = hand + column[0]                 # error[FIXED_ZONE]: only be read in place
  for c in hand + purse {}                    # error[WRONG_TYPE]: Only zones of one kind
  for c in hand + every card {}               # error[FIXED_ZONE]: cannot be joined
  for c in hand from 1 {}                     # error[MISPLACED]: Only `every seat`
  let n = size(every suit)                    # error[MISPLACED]: is an enum
  let s = next(1)                             # error[UNKNOWN_NAME]: needs a game with seats
}
