kind card { worth = 1 }
card ace "王牌" {}
game g { seats a, b { state { n = 0 } }; command play(c in every card) { me.n += c.worth } }
policy deep = think 9
policy lazy = think                           # error[SYNTAX]: a number of playouts  # fix: think => think 300
policy keen = think 9 for me.n like random    # error[SYNTAX]: comes before  # fix: for me.n like random => like random for me.n
study s {
  policy = think 50                           # error[SYNTAX]: Only the name  # fix: think 50 => own && + policy own = think 50
  seeds = 1..2
  metric m = total(a.n)
}
study t { policy = random; seeds = 1..2; metric m = total(a.n) }
sweep w of t {
  policy in [deep, think 10]                  # error[SYNTAX]: Only the name  # fix: think 10 => brief && + policy brief = think 10
}
tournament league {
  players = [deep, random]                    # error[SYNTAX]: without brackets  # fix: [deep, random] => deep, random
  seeds = 1..2
}
policy shy = deep without play(王牌)          # error[UNKNOWN_NAME]: It is a title  # fix: ace
