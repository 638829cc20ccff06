# Each of these words has a built-in meaning too, which yields to the spec's own.

kind impact { title = 2; var order = 0 }
kind tournament { live = 1 }
kind after { at = 3 }
impact blow "Blow" { title = 5 }
tournament cup { live = 4 }
after noon { at = 7 }
amend after noon { at = 8 }

state { result = 0; break = 0; continue = 1; flow = 0; playing = 0; asking = 0 }

rule rank(n: int) -> int { return 10 * n }
rule next(n: int) -> int { return n + 1 }
rule owner(c: impact) -> int { return c.title }
rule score(s: seat) -> int { return s.end + 100 }
rule indexOf() -> int { return -5 }
rule seatOf(n: int) -> int { return n }
rule reveal(n: int) { result += n }
rule choose() -> int { break += 1; return break }

game by {
  seats you, me { state { end = 0 }; zone at of impact }
  command choose(n in 1..3) {
    me.end += rank(n) + next(n) + owner(blow)
    let choose = choose()
    reveal(choose); reveal (cup.live + noon.at)
    continue = choose + continue
    copy blow to me.at
    flow = score(me) + indexOf() + seatOf(playing)
  }
  win when flow > 0
}

test theyMeanWhatTheyDid {
  commands = "choose2"
  expect won and active == you and you.end == 0 and me.end == 28 and size(me.at) == 1
  expect result == 13 and break == 1 and continue == 2 and flow == 123
}
