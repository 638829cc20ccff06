# A tile scores for the like ones in line with it. This game is not among the examples.

game mosaic {
  seats a, b { state { points = 0 } }
  state { tiles[6, 6] = 0; turn = 0 }
  setup { for x in 0..5 { for y in 0..5 { tiles[x, y] = roll(1, 3) } } }
  command paint(c in 1..3) {
    let x = roll(0, 5)
    let y = roll(0, 5)
    tiles[x, y] = c
    me.points += like(c, x, y, 1, 0) + like(c, x, y, -1, 0) + like(c, x, y, 0, 1) + like(c, x, y, 0, -1)
    turn += 1; active = next(me)
  }
  end when turn == 60
  score(s) = s.points
}
rule like(c: int, x: int, y: int, dx: int, dy: int) -> int {
  let n = 0
  x += dx; y += dy
  while x >= 0 and x < 6 and y >= 0 and y < 6 and tiles[x, y] == c { n += 1; x += dx; y += dy }
  return n
}
study speed { policy = random; seeds = 1..100; metric m = total(a.points) }
