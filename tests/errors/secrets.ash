kind card {}
kind coin {}
card imp {}
coin penny {}
state {
  tally = 0
  odds = 0 hidden as true                     # error[WRONG_TYPE]: a number  # fix: 1
  guess = 0 hidden as bump()                  # error[IMPURE]: `hidden as` must change nothing  # fix: 1
}
rule bump() -> int { tally += 1; return tally }
game g {
  seats a, b { zone hand of card hidden }
  command play(c in me.hand) {
    reveal odds                               # error[WRONG_TYPE]: `say` it  # fix: c
    reveal c to 1                             # error[WRONG_TYPE]: seat  # fix: a
    say to c "Psst."                          # error[WRONG_TYPE]: seat  # fix: a
  }
}
policy drilled = script "play0"
policy plain {}
policy deep = think 9 like drilled            # error[WRONG_TYPE]: follows a script  # fix: plain
policy deeper = think 9 like deep             # error[WRONG_TYPE]: plays playouts itself  # fix: plain
policy endless = think 1000001                # error[OUT_OF_RANGE]: at most 1000000  # fix: 1000
policy shy = plain without paly               # error[UNKNOWN_NAME]: `play`  # fix: play
policy poor = plain without play(penny)       # error[WRONG_TYPE]: takes no `coin`  # fix: imp
policy odd = plain without play(tally)        # error[WRONG_TYPE]: not a design  # fix: imp
policy ring = ring without play               # error[CYCLE]: in a circle  # fix: = ring => = plain
