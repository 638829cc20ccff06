state { hp = ; mana = 1 }                     # error[SYNTAX]: value  # fix: = 10
rule heal() { hp += mana }
rule hurt() { stamina -= 1 }                  # error[UNKNOWN_NAME]: `stamina`
  # fix: + state { stamina = 5 }
  # fix: stamina -= 1 => let stamina = 5; stamina -= 1
