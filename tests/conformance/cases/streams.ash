# Fights, policies and what happens outside fights each have their own dice.

state { inFight = 0; outside = 0 }
game g {
  command draw { inFight = roll(0, 4294967295) }
  command never when false {}
  win when inFight != 0
}
expedition road { encounters = 1; before { outside = roll(1, 6) }; fight g() }
policy dicey { draw = roll(1, 6) }

test byCommand { play = road; seed = 7; commands = "never draw"; expect inFight == 247654268 }
test byRandom { play = road; seed = 7; policy = random; expect inFight == 247654268 }
test byScore { play = road; seed = 7; policy = dicey; expect inFight == 247654268 }
