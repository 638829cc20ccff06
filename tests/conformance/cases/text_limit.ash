# The limit on a text's length, which counts characters and not UTF-16 units.

rule grown(extra: text) -> text {
  let t = "𠀀"
  repeat 4 { t = "{t}{t}{t}{t}{t}{t}{t}{t}{t}{t}" }
  return "{t}{extra}"   #: fault limit textPast
}

game g {
  command fits { say grown("") }
  command spills { say grown("!") }
}

test textAt { commands = "fits"; expect rejects == 0 }
test textPast { commands = "spills"; expect true }
