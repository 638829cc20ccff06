# An empty `show`, in a spec with no game.

state { traitor = true }
show {}
story road { scene inn { choice wait {} } }

test secret {
  #: shown []
  expect traitor
}
