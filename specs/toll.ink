// A troll keeps the only bridge. toll.ash gives it a fight and measures it.
CONST TOLL = 3
VAR coins = 2
EXTERNAL combat()
EXTERNAL gain(card)

-> village

=== village ===
{The road ends at a bridge.|The bridge is still there.} Your purse holds {coins}.
* [Help the smith] She lends you a hammer.
  ~ gain("hammer")
  -> village
* [Search the well] Something glints.
  ~ coins += RANDOM(1, 2)
  -> village
+ [Go to the bridge] -> bridge

=== bridge ===
"Pay {TOLL}, or fight," says the troll. # voice: gravel
+ {coins >= TOLL} [Pay]
  ~ coins -= TOLL
  -> across
+ [Fight]
  {combat(): -> across | -> river}

=== across ===
You walk on into the hills.
-> END

=== river ===
The river carries you home.
-> END
