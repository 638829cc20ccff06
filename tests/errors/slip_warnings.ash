params { 目标 = 3 }
kind 茶 {}
game 茶馆 {
  state { 炭 = 3 }
  zone 柜 of 茶
  command 等 { say "还有｛炭｝块，｛旁白｝" } # warning[FULL_WIDTH]: write `{炭}`
  command wait { say "要｛目标｝块" }         # warning[FULL_WIDTH]: write `{params.目标}`
  command mix(a in 柜, b in 柜) {}
  win when 炭 > params.目标
}
test parted { commands = "等，等" }           # warning[UNKNOWN_COMMAND]: `等 等`
test indices { commands = "mix0，１" }        # warning[UNKNOWN_COMMAND]: `mix0,1`
test misspelt { commands = "wiat" }           # warning[UNKNOWN_COMMAND]: Did you mean `wait`?
  # fix: $1
  # fix: "wiat" => "wiat"; expect $2 == 1
test nonsense { commands = "xyzzy mix9 concede" }
test onPurpose { commands = "wiat"; expect rejects == 1 }
test spaced { commands = "mix 0 1 wait" }     # warning[UNKNOWN_COMMAND]: `mix0,1`
test halfSpaced { commands = "mix0 1" }       # warning[UNKNOWN_COMMAND]: `mix0,1`
