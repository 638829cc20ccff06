# Ids, tags and translations. lines.ru.po stands beside this, and tests/translations/ plays it in Russian.

enum mood { calm; cross }
kind ware { cost = 1; motto = ""; sound = "clink.wav" @-; text = "Costs {self.cost} coins." }
ware lamp "Lamp" { cost = 2; motto = "It shines." }
ware rope { cost = 5 }
ware pearl "Pearl" { cost = 21 }

rule greeting(n: int) -> text { return "Visit {n}." @visit(warm) }
rule doubled(line: text) -> text { return "{line}{line}" }

game stall {
  seats buyer, seller { state { purse = 22 }; zone bag of ware hidden }
  state { temper = calm; visits = 0 }
  zone shelf of ware
  setup { copy lamp to shelf; copy rope to shelf; copy pearl to seller.bag }

  command buy(w in shelf) "Buy {w}" @buy(sound:till.wav) {
    require w.cost < 5 else dear "{w} is too dear"
    say Keeper "{me} gives {w.cost} coins for {w}." @sold(glad, pace:slow)
    move w to me.bag
  }
  command haggle "Haggle" {
    visits += 1
    let held = greeting(visits)
    choose "The keeper is {temper}." @haggling(tense) {
      choice offer(n in 1..2) "Offer" { say held; say "{n} {if n == 1 then "coin" else "coins"}" @(quiet) }
    }
  }
  command peek "Peek at {seller.bag[0].cost} coins" {}
  command drone {
    let line = "ten chars." @drone
    repeat 9 { line = doubled(line) }
    visits = 100
    say line
  }
  show { shelf; me.bag; note = "Visit {visits}." }
  digest { visits; last = "{greeting(visits)} {lamp} {rope} {temper}" }
  lose when visits > 101
}

test a_mark_is_no_part_of_its_text {
  commands = "buy0"
  #: says ["Keeper: buyer gives 2 coins for Lamp."]
}

test a_digest_has_texts_as_written {
  commands = "haggle offer2"
  #: digest {"last":"Visit 1. Lamp rope calm","visits":1}
}

test the_limit_counts_only_what_is_written {
  commands = "drone"
  expect visits == 100
}
