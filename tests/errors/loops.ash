loop bare { start = 1; gain = 1; delay = 0; inject = 0; shrink = 1 to 2 }  # error[MISSING]: needs `turns`
  # fix: shrink => $1; shrink
loop wild {
  start = 100
  gain = -1                                   # error[OUT_OF_RANGE]: must be at least 0  # fix: 0
  delay = 0
  injet = 0                                   # error[UNKNOWN_NAME]: Did you mean `inject`?
  turns = 100001                              # error[OUT_OF_RANGE]: at most 100000  # fix: 100000
  shrink = 2 to 1                             # error[OUT_OF_RANGE]: smaller number first  # fix: shrink = 2 to 1 => $1
}
loop gold { start = 1; gain = 9; delay = 0; inject = 0; turns = 9; shrink = 2 }  # error[WRONG_TYPE]: a ratio
  # fix: shrink = 2 => $1
set gold.delay = -1                           # error[OUT_OF_RANGE]: `gold.delay`  # fix: 0
set gold.shrink = 1                           # error[UNKNOWN_NAME]: has no tunable `shrink`
sweep down of gold { gold.gain in -5..5 }     # error[OUT_OF_RANGE]: `gold.gain`  # fix: -5..5 => 0..5
