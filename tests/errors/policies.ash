use "std:combat"
policy a = script "p0 x e"                    # error[UNKNOWN_NAME]: `x` can never be a command
policy b = script "p e"                       # error[WRONG_ARGUMENTS]: Write it like `p0`
policy c = script "p0,1 play12 concede"       # error[WRONG_ARGUMENTS]: gives it 2
policy d = script "p１"                       # error[UNKNOWN_NAME]: can never be a command
policy e = script "e" * turn                  # error[NOT_CONSTANT]: A script's count
policy f = search 0                           # error[OUT_OF_RANGE]: at least 1
policy g = search 5 for hand                  # error[WRONG_TYPE]: size(hand)
policy h {
  paly(c) = c.damage                          # error[UNKNOWN_NAME]: Did you mean `play`?
  endTurn(c) = 1                              # error[WRONG_ARGUMENTS]: Write `endTurn = …`
  play(c) = c.damage > 0                      # error[WRONG_TYPE]: a number is needed
  p(c) = 1                                    # error[DUPLICATE]: The score of `play`
}
policy i { play = after(after(turn)) }        # error[MISPLACED]: in another `after`
policy j { play = after(hand[0]).cost }       # error[WRONG_TYPE]: inside `after(…)`
policy k from a {}                            # error[WRONG_TYPE]: no scores to build on
policy l from m {}                            # error[CYCLE]: l → m → l
policy m from l {}
