use "std:combat"
policy a = script "p0 x e"                    # error[UNKNOWN_NAME]: `x` can never be a command
policy b = script "p e"                       # error[WRONG_ARGUMENTS]: Write it like `p0`
policy c = script "p0,1 play12 concede"       # error[WRONG_ARGUMENTS]: gives it 2
policy d = script "p１"                       # error[UNKNOWN_NAME]: can never be a command
policy e = script "e" * turn                  # error[NOT_CONSTANT]: A script's count  # fix: params.turnLimit
policy f = search 0                           # error[OUT_OF_RANGE]: at least 1  # fix: 1
policy g = search 5 for hand                  # error[WRONG_TYPE]: size(hand)
policy h {
  endTurn(c) = 1                              # error[WRONG_ARGUMENTS]: Write `endTurn = …`  # fix: endTurn(c) => endTurn
  play(c) = c.damage > 0                      # error[WRONG_TYPE]: a number is needed
  p(c) = 1                                    # error[DUPLICATE]: The score of `play`  # fix: … =>
}
policy typo { paly(c) = c.damage }            # error[UNKNOWN_NAME]: Did you mean `play`?
policy i { play = after(after(turn)) }        # error[MISPLACED]: in another `after`  # fix: after(after(turn)) => after(turn)
policy j { play = after(hand[0]).cost }       # error[WRONG_TYPE]: inside `after(…)`
  # fix: after(hand[0]).cost => after(hand[0].cost)
policy k from a {}                            # error[WRONG_TYPE]: no scores to build on  # fix: h
policy l from m {}                            # error[CYCLE]: l → m → l  # fix: from m =>
policy m from l {}
