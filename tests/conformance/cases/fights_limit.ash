# The limit on fights.

params { n = 0 }
game g {
  zone table of card
  setup { copy token to table }
  command wait {}
  win when true
}
kind card {}
card token {}
expedition road { encounters = params.n; fight g() }    #: fault limit fightsPast

test fightsAt { play = road; set params.n = 10000; expect encounter == 9999 and size(table) == 1 }
test fightsPast { play = road; set params.n = 10001; expect true }
