// specs/lighthouse.ash as ink: the same state, lines, choices and gates, in the same order.

CONST litThreshold = 40
VAR affection = 0
VAR oil = 0
VAR foundJournal = false
VAR hasRope = false
VAR soaked = false
VAR lampLit = false
VAR coins = 2
VAR hasKey = false
VAR sawWreck = false
VAR bellRung = false
VAR fedGull = false
VAR shouted = false
VAR darkNights = 12
VAR springTide = false
VAR ending = 0

-> jetty

=== jetty ===
You land on a grey coast, {darkNights} nights after its light failed.
+ [Greet the old keeper]
  ~ affection += 10
  -> market
+ [Unload crates for a coin]
  ~ coins += 1
  -> market
+ [Wander down the shore] -> strand

=== strand ===
Warm ash settles on the ribs of a ship.
+ [Search the hull]
  ~ sawWreck = true
  -> wreck
+ [Head for the village] -> market

=== wreck ===
The hold has not been picked quite clean.
+ [Cut a length of rigging]
  ~ hasRope = true
  -> market
+ [Roll out a cask of oil]
  ~ oil += 1
  -> market
+ [Leave it to the crabs] -> market

=== market ===
One stall is open, under a sagging awning.
+ [Buy lamp oil]
  ~ oil += 1
  ~ coins -= 1
  -> cottage
+ [Buy tea for the keeper]
  ~ affection += 10
  ~ coins -= 1
  -> cottage
+ [Sell your scarf]
  ~ coins += 2
  -> cottage
+ [Nod and go by] -> cottage

=== cottage ===
Maren's step is the only one that has been swept.
+ [Knock, and wipe your boots]
  ~ affection += 10
  -> kitchen
+ [Walk straight in] -> kitchen
+ [Try the shed] -> shed

=== shed ===
You can carry one thing without clanking.
+ [Take the oil can]
  ~ oil += 1
  -> kitchen
+ [Take the coil of rope]
  ~ hasRope = true
  -> kitchen

=== kitchen ===
Maren: My knees gave out before the lamp did.
+ [Take over the pot]
  ~ affection += 10
  -> loft
+ [Ask about her years up there]
  ~ affection += 10
  -> loft
+ [Eat in silence] -> loft

=== loft ===
A journal props up the short leg of the bed.
+ [Ease it out]
  ~ foundJournal = true
  -> pages
+ [Sleep] -> porch

=== pages ===
It lists every ship she saved, and one she did not.
+ [Tell her you have read it]
  ~ affection += 10
  -> porch
+ [Tuck it inside your coat] -> porch

=== porch ===
Maren: Take the key. I will follow at my own pace.
+ [Pocket it]
  ~ hasKey = true
  -> fork
+ [Take it, and her hand with it]
  ~ hasKey = true
  ~ affection += 10
  -> fork
+ [Hurry off without it] -> fork

=== fork ===
The signpost is buried to its arms.
+ [Go by the cliff] -> ledge
+ {not springTide} [Go by the flats] -> causeway

=== ledge ===
The path narrows to the width of a boot.
+ {hasRope} [Rope yourself across] -> squall
+ [Crawl through the spray]
  ~ soaked = true
  -> squall

=== causeway ===
Black water slides between the stones.
+ [Wade]
  ~ soaked = true
  -> squall
+ [Jump from stone to stone] -> squall

=== squall ===
The wind turns, full of cinders.
{soaked: -> chapel}
-> door

=== chapel ===
You share half a roof with a gull.
+ [Ring the bell]
  ~ bellRung = true
  -> door
+ [Dry your clothes]
  ~ soaked = false
  -> door
+ [Give up your crust]
  ~ fedGull = true
  -> door

=== door ===
The lighthouse door rattles in its frame.
+ [Go in] -> stair

=== stair ===
Maren catches up with you at the foot of the stairs.
+ [Give her your arm]
  ~ affection += 10
  -> lampRoom
+ [Run ahead] -> lampRoom
+ [Count the steps] -> lampRoom

=== lampRoom ===
The lens is whole, but the well is dry.
+ {oil >= 1} [Pour in oil]
  ~ oil -= 1
  ~ lampLit = true
  -> gallery
+ {foundJournal} [Burn the journal]
  ~ foundJournal = false
  ~ lampLit = true
  -> gallery
+ [Blow on the dead wick] -> gallery

=== gallery ===
A sail is standing in towards the reef.
{lampLit: -> beam}
-> gloom

=== beam ===
The light swings out, and the ship comes about.
+ [Wave to the deck] -> question
+ [Trim the wick] -> question

=== gloom ===
The ship feels her way by the sound of the surf.
+ [Shout a warning]
  ~ shouted = true
  -> question
+ [Hold your breath] -> question

=== question ===
Maren: Somebody has to be here tomorrow.
+ {foundJournal and affection >= litThreshold} [Take her place] -> keeper
+ [Go down to the boat] -> ferry
+ [Sit out the night] -> vigil

=== vigil ===
The last hour is the coldest.
{not lampLit: -> cinders}
-> dawn

=== ferry ===
The coast fades astern, grey into grey.
~ ending = 1
-> END

=== cinders ===
By morning the ash has covered the glass.
~ ending = 2
-> END

=== dawn ===
The sun comes up and takes over the watch.
~ ending = 3
-> END

=== keeper ===
The next page of the journal is in your hand.
~ ending = 4
-> END
