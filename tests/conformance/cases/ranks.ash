# Ranks under `win` and `lose`, and a flow that asks all seats at once.

params { players = 3 }
game g {
  seats a, b, c { playing = params.players }
  state { votes = 0 }
  flow { repeat 2 { choose by every seat { choice yes { votes += 1 }; choice no } } }
  win when votes >= 3
  lose when rejects > 0
}

test above {
  commands = "yes yes yes"
  expect won and rank(a) == 1
  #: ranks {"a": 1, "b": 2, "c": 2}
}
test below {
  commands = "no no no yes no yes"
  expect ended and not won
  #: ranks {"a": 3, "b": 1, "c": 1}
}
test theOthersAreEqual {
  commands = "no concede"
  expect not won
  #: ranks {"a": 1, "b": 3, "c": 1}
}
test theOtherConcedes {
  set params.players = 2
  commands = "no concede"
  expect won
  #: ranks {"a": 1, "b": 2}
}
test judgedOnceForAllSeats { commands = "oops yes yes no"; expect votes == 2 and ended }
