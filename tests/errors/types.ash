enum tier { common; rare }
enum nothing {}                               # error[MISSING]: has no members  # fix: … => $1
kind card { cost = 0; var up = false }
kind foe {}
card strike { up = 1 }                        # error[WRONG_TYPE]: Write `true` or `false`
foe rat {}
zone hand of card
state {
  n = 0; flag = false; grade = common
  held = none                                 # error[UNKNOWN_TYPE]: `NAME: KIND = none`  # fix: held => held: card
  title = "Sir"                               # error[WRONG_TYPE]: cannot hold a text
    # fix: "Sir" => sir && + enum address { sir; madam }; setup { say nth(title, "Sir", "Madam") }
  cards = hand                                # error[WRONG_TYPE]: `zone cards of card`  # fix: … => && + $1
  level: int = rare                           # error[WRONG_TYPE]: a member of `tier`, but a number
}
signal told(line: text)                       # error[WRONG_TYPE]: cannot carry a text  # fix: tier

rule rest() {}
rule mix() {
  n = flag                                    # error[WRONG_TYPE]: `if flag then 1 else 0`
  if n { }                                    # error[WRONG_TYPE]: `n > 0`
  while hand { }                              # error[WRONG_TYPE]: `size(hand) > 0`
  flag = not hand[0]                          # error[WRONG_TYPE]: `hand[0] != none`
  flag = flag or strike                       # error[WRONG_TYPE]: `PIECE is strike`  # fix: hand[0] is strike
  flag = (1 < 2) == 1                         # error[WRONG_TYPE]: true or false is needed
  flag = grade < 1                            # error[WRONG_TYPE]: nth(grade
  flag = strike == rat                        # error[WRONG_TYPE]: kind `foe`  # fix: strike
  flag = n is n                               # error[WRONG_TYPE]: Write `==`  # fix: is => $1
  flag = "a" == "b"                           # error[WRONG_TYPE]: cannot be compared  # fix: grade == rare
  flag = hand == hand                         # error[WRONG_TYPE]: Zones cannot be compared  # fix: size(hand) == size(hand)
  flag = rat in hand                          # error[WRONG_TYPE]: kind `card` is needed  # fix: strike
  flag = n == none                            # error[WRONG_TYPE]: missing piece  # fix: 0
  grade = 1                                   # error[WRONG_TYPE]: `common` or `rare`
  n = if flag then 1 else false               # error[WRONG_TYPE]: `false` is true or false
  n = nth(flag, 1, 2)                         # error[WRONG_TYPE]: a number is needed
  n = rest()                                  # error[WRONG_TYPE]: gives no value
    # fix: rest() {} => rest() -> int { return 0 }
    # fix: … => rest()
  n = hand.cost                               # error[WRONG_TYPE]: `hand[0]`  # fix: hand.cost => $1  # fix: hand.cost => $2.cost
  n = n[0].cost                               # error[WRONG_TYPE]: a zone is needed  # fix: hand  # fix: every card
  flag += 1                                   # error[WRONG_TYPE]: Assign with `=`  # fix: += 1 => $1 true
  say n                                       # error[WRONG_TYPE]: Put it in a text
  say "a" + "b"                               # error[WRONG_TYPE]: To join texts  # fix: "a" + "b" => "{n}{flag}"
  say "{hand}"                                # error[WRONG_TYPE]: a text cannot show
}
