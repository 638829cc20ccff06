# Four in a row. Discs drop down seven columns of six; a line of four wins, and a full board is a draw.

game four {
  seats red, yellow { state { lined = false } }
  state { board[7, 6]: seat = none; height[7] = 0 }  # by column, then by row from the bottom

  command drop(x in 0..6 where height[x] < 6) "Column {x + 1}" as d {
    me.lined = longest(me, x, height[x]) >= 4
    board[x, height[x]] = me
    height[x] += 1
    active = next(me)
  }

  end when red.lined or yellow.lined or discs() == 42
  score(s) = if s.lined then 1 else 0
  show { active; board }
}

rule discs() -> int { return sum(x in 0..6: height[x]) }

# The longest line that a disc of `s` would make there.
rule longest(s: seat, x: int, y: int) -> int {
  return max(line(s, x, y, 1, 0), line(s, x, y, 0, 1), line(s, x, y, 1, 1), line(s, x, y, 1, -1))
}
rule line(s: seat, x: int, y: int, dx: int, dy: int) -> int {
  return 1 + ray(s, x + dx, y + dy, dx, dy) + ray(s, x - dx, y - dy, -dx, -dy)
}
rule ray(s: seat, x: int, y: int, dx: int, dy: int) -> int {
  if x < 0 or x > 6 or y < 0 or y > 5 or board[x, y] != s { return 0 }
  return 1 + ray(s, x + dx, y + dy, dx, dy)
}

# Wins if it can, blocks if it must, and otherwise leans to the middle.
policy alert {
  drop(x) = (if longest(me, x, height[x]) >= 4 then 100
    else if longest(next(me), x, height[x]) >= 4 then 50
    else roll(0, 3) - abs(x - 3))
}
policy strong = think 1000

study chance {
  policy = random
  seeds = 1..10000
  metric firstWins = permille(won)
  metric secondWins = permille(yellow.lined)
  metric draws = permille(rank(red) == rank(yellow))
  metric discsMilli = mean(1000 * discs())
}

study skill {
  policy = alert, random swapped
  seeds = 1..500
  metric alertWins = permille(seatOf(alert).lined)
  metric discsMilli = mean(1000 * discs())
  threshold alertWins >= 900
}

test upright { commands = "d0 d1 d0 d1 d0 d1 d0"; expect won and board[0, 3] == red }
test closesAGap { commands = "d0 d1 d0 d2 d6 d4 d6 d3"; expect ended and rank(yellow) == 1 and rank(red) == 2 }
test slanting { commands = "d0 d1 d1 d2 d2 d3 d2 d3 d3 d6 d3"; expect won and discs() == 11 }
test aFullColumn { commands = "d3 d3 d3 d3 d3 d3 d3 d7"; expect rejects == 2 and height[3] == 6 and active == red }

# ---- The prototype

table {
  middle { board as grid click drop }
}

help {
  title = "Four in a row"
  "Be the first to line up four of your discs: across, upright or slanting. Click a column, and your disc drops to its lowest free place."
  "The players take turns, and Red begins. A full board is a draw."
}
