# What an ink story lowers to: lines said in parts, visits to places, and stacks that can fill.

use "museum.ink"

test opening {
  #: says ["The museum opens at 6.", "It is free enough, says Odile.", "Tick, you wait."]
  #: legal ["ticket", "ask_ask_again_for"]
  expect visits(desk) == 1 and visits(desk.queue) == 1
}

test aGatherCountsEachTimeAndItsKnotOnce {
  commands = "ask_ask_again_for ask_ask_again_for leave"
  expect visits(desk) == 1 and visits(desk.queue) == 3 and ending == cloakroom
}

test aTunnelAndAThread {
  commands = "ticket no_map option1"
  #: legal ["option0", "option1", "option2", "option3"]
  expect purse == 3 and visits(cafe.rest) == 1 and visits(galleries) == 1
}

test aConstantIsATunable {
  set params.FEE = 8
  #: legal ["ask_ask_again_for"]
  expect purse == 7
}
