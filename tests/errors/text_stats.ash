kind card { cost = 1; art = "back.png" }
card strike { art = sword }                   # error[WRONG_TYPE]: holds a fixed text  # fix: art = sword => $1
card guard { art = "{self.cost}.png" }        # error[WRONG_TYPE]: for a plain brace  # fix: "{self => "$1self
set strike.art = "axe.png"                    # error[NOT_TUNABLE]: `art` is no tunable  # fix: … => $1
zone hand of card
setup { hand[0].art = "axe.png" }             # error[NOT_ASSIGNABLE]: a hook  # fix: hand[0].art = "axe.png" => say hand[0].art
game g { command play(c in hand) when c.cost > 0 { remove c } }
