# A top-level `show` picks among the top-level state, between fights and in a game that has no `show`.

state { coins = 2; traitor = true }
show { coins; days = 3 - visits(inn) of 3 }

game brawl {
  state { hp = 1 }
  command hit { hp = 0 }
  win when hp == 0
}

story road {
  scene inn { choice out when traitor { coins -= 1 } -> yard }
  scene yard { fight brawl() won -> inn lost -> inn }
}

test inScene {
  #: shown [["coins", 2, null], ["days", 2, 3]]
  expect traitor
}
test inFight {
  commands = "out"
  #: shown [["coins", 1, null], ["days", 2, 3], ["hp", 1, null]]
  expect traitor
}
