# What Python and JS would take differently is refused before it reaches them.
params { size = 1 }
set params.size = 1.0                         # error[FRACTION]: whole
state { huge = 9007199254740993 }             # error[NUMBER_TOO_LARGE]: 10¹²  # fix: 9007199
rule chained() -> bool { return 1 < 2 == true }  # error[CHAINED_COMPARISON]: in brackets  # fix: 1 < 2 == true => (1 < 2) == true
