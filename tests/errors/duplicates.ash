params { cost = 1 }
params { cost = 2 }                           # error[DUPLICATE]: already the name of a param
state {
  hp = 1
  ｈｐ = 2                                    # error[DUPLICATE]: `hp` is already the name of a field
  won = false                                 # error[RESERVED_NAME]: built-in value
  params = 1                                  # error[RESERVED_NAME]: built-in
}
kind card { cost = 0; tally cost }            # error[DUPLICATE]: already the name of a stat
kind int {}                                   # error[RESERVED_NAME]: built-in type
enum card { common }                          # error[DUPLICATE]: already the name of a kind
card common {}                                # error[DUPLICATE]: an enum member
card gold { cost = 1; cost = 2 }              # error[DUPLICATE]: `cost` is given twice
zone hp of card                               # error[DUPLICATE]: a field
signal win                                    # error[RESERVED_NAME]: built-in signal
policy random {}                              # error[RESERVED_NAME]: built-in policy
rule max() {}                                 # error[RESERVED_NAME]: built-in function
rule twice(a: int, a: int) {                  # error[DUPLICATE]: a local
  let b = 1
  let b = 2                                   # error[DUPLICATE]: without `let`
  if true { let b = 3 }
  let self = 1                                # error[RESERVED_NAME]: `self`
}
rule twice() {}                               # error[DUPLICATE]: a rule
loop gold { start = 1; gain = 1; delay = 0; inject = 0; turns = 1; shrink = 1 to 2 }  # error[DUPLICATE]: a design
game first {}
game second { state { mana = 1 } }            # error[DUPLICATE]: at most one game
rule spend() { mana -= 1 }
channel tired { start = 0 }
story first {                                 # error[DUPLICATE]: a game
  scene one { goto -> tired }
  scene one {}                                # error[DUPLICATE]: a scene
  ending tired {}                             # error[DUPLICATE]: `ending` could mean either
  scene back {}                               # error[RESERVED_NAME]: `back`
}
variant v {}
variant v {}                                  # error[DUPLICATE]: a variant
