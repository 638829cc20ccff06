# A deck-builder with a market row, which is not among the examples.

kind ship { cost = 0; trade = 0; guns = 0; base = false; var hull = 0 }
ship scout { trade = 1 }
ship viper { guns = 1 }
ship trader { cost = 2; trade = 2 }
ship frigate { cost = 3; guns = 4 }
ship hauler { cost = 4; trade = 4 }
ship dread { cost = 7; guns = 8 }
ship port { cost = 4; trade = 1; guns = 2; base = true }
ship ace { cost = 5; guns = 3; trade = 2 }
ship spy { cost = 9; after fire(n) { bonus += 1 } }
game fleet {
  seats a, b { state { life = 50 }; zone deck of ship facedown; zone hand of ship hidden; zone junk of ship; zone bases of ship }
  state { money = 0; damage = 0; bonus = 0 }
  zone stock of ship facedown
  zone row of ship
  zone field of ship live
  setup {
    for d in every ship where d.cost > 0 and d.cost < 9 { repeat 10 { copy d to stock } }
    shuffle stock
    repeat 6 { move stock[0] to row }
    for s in every seat { repeat 8 { copy scout to s.junk }; repeat 2 { copy viper to s.junk }; draw(s, 5) }
  }
  flow {
    while a.life > 0 and b.life > 0 {
      let s = active
      money = sum(c in s.bases: c.trade); damage = sum(c in s.bases: c.guns)
      for c in s.hand {
        money += c.trade; damage += c.guns
        if c.base { move c to s.bases } else { move c to field }
      }
      while true {
        let c = choose buy(c in row where c.cost <= money) or done
        if c == none { break }
        money -= c.cost
        move c to s.junk
        if size(stock) > 0 { move stock[0] to row }
      }
      fire(damage)
      move field to s.junk
      draw(s, 5)
      active = next(s)
    }
  }
  score(s) = s.life
}
rule fire(n: int) { next(active).life -= n }
rule draw(s: seat, n: int) {
  repeat n {
    if size(s.deck) == 0 { move s.junk to s.deck; shuffle s.deck }
    if size(s.deck) > 0 { move s.deck[0] to s.hand }
  }
}
policy keen { buy(c) = 2 * c.guns + c.trade + c.cost; done = 0 }
study speed { policy = keen; seeds = 1..100; metric m = total(a.life) }
