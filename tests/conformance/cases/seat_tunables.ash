# Tunables are worked out before any playthrough has seats, and may still speak of them.

params { players = size(every seat); opener = south; northOpens = params.opener == north }
params { others = count(s in every seat where s != params.opener) }

game g {
  seats north, south, west { state { score = 0 } }
  setup { active = params.opener; params.opener.score = 7 }
  command pass {}
}

test counted { play = g; expect params.players == 3 and params.others == 2 and not params.northOpens }
test seated { play = g; expect active == south and params.opener == active and south.score == 7 }
test changed {
  play = g
  set params.opener = north
  expect params.northOpens and active == north and north.score == 7 and south.score == 0
}
