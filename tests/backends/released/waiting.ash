# Stays as it is: waiting_save_format1.json was saved at its last question, with a frame of every sort.

enum hue { red; green }
kind card { n = 0 }
card low { n = 1 }
card spy {
  n = 5
  before tax(s, due) when s == south {
    let said = "{self} 问"
    let marks[hue] = 2
    let home = s.hand
    remove self
    choose by every seat {
      choice pay(c in me.hand, h in every hue) { due += c.n * marks[h]; marks[h] += 1; move c to home }
    }
    say "{said} {self.n} {size(home)}"
  }
}

game g {
  seats north, south { state { paid = 0 }; zone hand of card }
  zone court of card live
  setup { for s in every seat { copy every card to s.hand }; copy spy to court }
  flow {
    for s in every seat {
      for c in s.hand {
        choose by s { choice keep { continue }; choice spend }
        s.paid += 100 + tax(s, c.n)
        remove c
      }
    }
  }
  score(s) = s.paid
}

rule tax(s: seat, due: int) -> int { return 10 * due }
