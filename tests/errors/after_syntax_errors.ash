state { hp = ; mana = 1 }                     # error[SYNTAX]: value
rule heal() { hp += mana }
rule hurt() { stamina -= 1 }                  # error[UNKNOWN_NAME]: `stamina`
