kind card {}
card imp {}
zone pile of card
state {
  board[3, 3] = 0
  row: int[7] = 0                             # error[SYNTAX]: follows its name
  counts: int[7]                              # error[SYNTAX]: follows its name
  seen: bool[7]                               # error[SYNTAX]: follows its name
  slots: card[5] = none                       # error[SYNTAX]: follows its name
  grid[3][3] = 0                              # error[SYNTAX]: one pair of brackets
  blank[3]                                    # error[SYNTAX]: needs a first value  # fix: blank[3] = 0
  zeros = [0, 0, 0]                           # error[SYNTAX]: one first value for all
  prices[3] = [1, 2, 5]                       # error[SYNTAX]: assign each element
    # fix: … => $1 && + setup { prices[1] = 2; prices[2] = 5 }
    # fix: … => && + rule price(i: int) -> int { return $2 }
  宽 = 【0，0，0】                            # error[SYNTAX]: one first value  # error[FULL_WIDTH]: half-width
}
params { costs = [1, 2, 5] }                  # error[SYNTAX]: no lists
  # fix: … => rule cost(i: int) -> int { return nth(i, 1, 2, 5) }  # fix: … => state { costs[3] = 0 }
zone column of card[7]                        # error[SYNTAX]: follows its name
rule total(cells: int[7]) {}                  # error[SYNTAX]: not a type  # fix: cells: int[7] => && + state { cells[7]: int = 0 }
rule local() { let marks = [false, false] }   # error[SYNTAX]: one first value for all
rule read() -> int { return board[1][2] }     # error[WRONG_ARGUMENTS]: one pair of brackets
rule write() { board[1][2] = 1 }              # error[WRONG_ARGUMENTS]: one pair of brackets
rule wide() { board【1，2】 = 1 }             # error[FULL_WIDTH]: half-width
rule under() { move imp to bottom of pile }   # error[SYNTAX]: goes to the bottom
rule place() { copy imp to pile[0] }          # error[WRONG_TYPE]: `ZONE at INDEX`  # fix: pile at 0
rule operand(flag: bool) -> int { return 1 + flag }  # error[WRONG_TYPE]: `(if flag then 1 else 0)`
