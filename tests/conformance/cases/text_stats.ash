# Stats that hold a text, from the spec and from a sheet.

kind card { cost = 1; art = "back.png"; 出处: text = "" }
card plain {}
card odd { art = "a\\new \"one\" \{1\} ]] </script> 𠀀\nbelow"; 出处 = "《易》" }
card from "text_stats.csv"
amend card listed { 出处 = "amended" }

zone deck of card
state { held: card = none }
params { cheapest = least(c in every card: price(c)) }
rule price(c: card) -> int { let unused = c.art; return c.cost }
game g { command wait {} }

test ownAndInherited {
  play = g
  given { let made = copy odd to deck; say plain.art; say "[{plain.出处}]{made.出处}"; say made.art }
  expect params.cheapest == plain
  #: says ["back.png", "[]《易》", "a\\new \"one\" {1} ]] </script> 𠀀\nbelow"]
}

# Pitfall: a cell is plain text, so its braces, backslashes and zeros stay.
test fromASheet {
  play = g
  given { for c in every card where c.cost > 1 { say "{c}: {c.art}, {c.出处}" } }
  expect true
  #: says ["a\\name: art\\new {1}.png, amended", "numbered: 007, two\nlines", "blank: back.png, #ff0000"]
}

test ofNoPiece { play = g; given { say held.art }; expect true }  #: fault nonePiece
