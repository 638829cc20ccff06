# Tic-tac-toe.
game noughts {
  seats x, o { state { lined = false } }
  state { board[9]: seat = none; marks = 0 }
  command mark(n in 0..8 where board[n] == none) {
    board[n] = me; marks += 1
    me.lined = any(i in 0..2: three(me, 3 * i, 1) or three(me, i, 3)) or three(me, 0, 4) or three(me, 2, 2)
    active = next(me)
  }
  end when x.lined or o.lined or marks == 9
  score(s) = if s.lined then 1 else 0
}
rule three(s: seat, a: int, d: int) -> bool { return board[a] == s and board[a + d] == s and board[a + 2 * d] == s }
