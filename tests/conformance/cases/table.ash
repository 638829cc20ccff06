# A piece's `face` holds what its `table` computes, as texts. Nothing else in `table` or `help` reaches a kernel.

params { goal = 9 }
enum colour { red; black }
kind card { cost = 1; costX = false; count = 2; hue = red; art = ""; var up = 0; tally plays; on face_cost() {} }
card jab { cost = 2 }
card 旋风 { costX = true; count = 1; hue = black }
kind spy {}
spy mole {}

rule doubled(n: int) -> int { return 2 * n }

game g {
  seats north, south { state { score = 0 }; zone agents of spy }
  state { pot = 0; board[2, 2] = 0; code = 7 hidden }
  zone open of card
  zone stock of card facedown
  zone under[2] of card
  zone column[2] of card
  setup { copy jab to open }
  command raise { open[0].up += 1; open[0].plays += 1; pot += 3 }
  command buy(c in every card) { remove open[0]; copy c to open }
  command drop(n in 0..1) { board[n, 0] = code; me.score += 1 }
  command hire { remove open[0]; copy jab to stock; copy mole to me.agents }
  win when pot >= params.goal
  show { pot of params.goal; left = params.goal - pot; board; open; stock; under; column; me.agents; me.score of 5 }
}

table {
  top { stock as pile click hire, buy(jab); under[0] + column[0] as column; open as fan }
  middle { board as grid click drop; left as die click drop(1); pot as gauge }
  seat { agents as row; score as gauge }
  kind card as card {
    topLeft cost = if self.costX then "X" else "{self.cost}"
    topRight plays
    bottomLeft hue
    mark 升级 = self.up > 0
    hide costX
    suit = self.hue
    rank = doubled(self.cost) + pot
    copies count
    picture art
  }
  kind spy as figure { topLeft next = stock[0].cost; topRight knows = code; mark depth = size(stock) }
  picture mole "mole.svg"
}

help {
  title = "Faces"
  # @zh = 牌面
  "Bring the pot to {params.goal}. A jab costs {jab.cost}."
  pot: "What has been raised."
  left: "What is still needed."
  "Retain": "It stays."
}

test at_the_start {
  #: faces [{"cost": "2", "plays": "0", "升级": "false", "suit": "red", "rank": "4", "count": "2"}]
  expect pot == 0
}

test follows_the_state {
  commands = "raise"
  #: faces [{"cost": "2", "plays": "1", "升级": "true", "suit": "red", "rank": "7", "count": "2"}]
  expect pot == 3
}

test follows_the_design {
  commands = "buy1"
  #: faces [{"cost": "X", "plays": "0", "升级": "false", "suit": "black", "rank": "2", "count": "1"}]
  expect open[0] is 旋风
}

test a_secret_is_veiled {
  commands = "hire"
  #: faces [{"next": "?", "knows": "?", "depth": "1"}]
  expect size(stock) == 1
}
