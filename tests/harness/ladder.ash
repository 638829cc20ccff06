# Dice, text, a fault on some seeds, and each kind of sum.
params { goal = 12; trap = 0; divisor = 1 }

game ladder {
  state { height = 0; turns = 0 }
  command climb as c {
    let step = roll(1, 6)
    height += step
    turns += 1
    say 向导 "上 {step} 级 🪜"
    if params.trap == height { slip() }
  }
  command leap { require height > 100 else tooLow "Too low" }
  win when height >= params.goal
  lose when turns >= 4
}

rule slip() { height = height / (params.divisor - 1) }

policy steady = script "c" * 9

study heights {
  play = ladder
  policy = steady
  seeds = 1..500
  metric top = highest(height)
  metric median = percentile(height, 50)
  metric wins = permille(won)
}

sweep goals of heights { params.goal in 6..21 }

test started {
  play = ladder
  given { height = 11 }
  commands = "c"
  expect won
  expect turns == 2
}
