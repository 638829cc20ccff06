params { cost = 1 }
params { cost = 2 }                           # error[DUPLICATE]: already the name of a param  # fix: price
state {
  hp = 1
  ｈｐ = 2                                    # error[DUPLICATE]: `hp` is already the name of a field  # fix: mana
  won = false                                 # error[RESERVED_NAME]: built-in value  # fix: hasWon
  params = 1                                  # error[RESERVED_NAME]: built-in  # fix: options
}
kind card { cost = 0; tally cost }            # error[DUPLICATE]: already the name of a stat  # fix: plays
kind int {}                                   # error[RESERVED_NAME]: built-in type  # fix: number
enum card { common }                          # error[DUPLICATE]: already the name of a kind  # fix: rarity
card common {}                                # error[DUPLICATE]: an enum member  # fix: plain
card gold { cost = 1; cost = 2 }              # error[DUPLICATE]: `cost` is given twice  # fix: ; cost = 2 =>
zone hp of card                               # error[DUPLICATE]: a field  # fix: pile
signal win                                    # error[RESERVED_NAME]: built-in signal  # fix: triumph
policy random {}                              # error[RESERVED_NAME]: built-in policy  # fix: careless
rule max() {}                                 # error[RESERVED_NAME]: built-in function  # fix: highestOf
rule twice(a: int, a: int) {                  # error[DUPLICATE]: a local  # fix: c
  let b = 1
  let b = 2                                   # error[DUPLICATE]: without `let`  # fix: c  # fix: let b = 2 => b = 2
  if true { let b = 3 }
  let self = 1                                # error[RESERVED_NAME]: `self`  # fix: own
}
rule twice() {}                               # error[DUPLICATE]: a rule  # fix: thrice
loop gold { start = 1; gain = 1; delay = 0; inject = 0; turns = 1; shrink = 1 to 2 }  # error[DUPLICATE]: a design  # fix: wealth
game first {}
game second { state { mana = 1 } }            # error[DUPLICATE]: at most one game  # fix: game second => amend game first
rule spend() { mana -= 1 }
channel tired { start = 0 }
story first {                                 # error[DUPLICATE]: a game  # fix: tale
  scene one { goto -> tired }
  scene one {}                                # error[DUPLICATE]: a scene  # fix: two
  ending tired {}                             # error[DUPLICATE]: `ending` could mean either  # fix: asleep && -> tired => -> asleep
  scene back {}                               # error[RESERVED_NAME]: `back`  # fix: behind
}
variant v {}
variant v {}                                  # error[DUPLICATE]: a variant  # fix: w
