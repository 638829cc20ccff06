use "parts/hen.ash"
use "parts/missing.ash"                       # error[UNREADABLE_FILE]: relative to the file  # fix: "parts/hen.ash"
use "std:combt"                               # error[UNKNOWN_NAME]: Did you mean `std:combat`?  # fix: std:combt => $1
card from "parts/missing.csv"                 # error[UNREADABLE_FILE]: missing.csv  # fix: "parts/cards.csv"

# These names may be in the files that could not be read.
rule fight() { enemyHp -= strike.damage }
