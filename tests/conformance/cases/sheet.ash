# Designs from a card sheet, and rules from another file.

use "std:combat"
use "std:combat"

amend kind card { rare = false }
card from "sheet.csv"
amend card guard { count = 1; on play() { deal(20) } }

test rows {
  play = combat
  given { say "{strike}: {strike.text}; {guard}" }
  commands = "p0"
  expect strike.cost == 2 and not strike.rare and guard.cost == 0 and guard.rare and won
  #: says ["打击: Deal 2; guard"]
}
