enum tier { common; rare }
enum nothing {}                               # error[MISSING]: has no members
kind card { cost = 0; var up = false }
kind foe {}
card strike { up = 1 }                        # error[WRONG_TYPE]: Write `true` or `false`
foe rat {}
zone hand of card
state {
  n = 0; flag = false; grade = common
  held = none                                 # error[UNKNOWN_TYPE]: `name: KIND = none`
  title = "Sir"                               # error[WRONG_TYPE]: cannot hold a text
  cards = hand                                # error[WRONG_TYPE]: `zone cards of card`
  level: int = rare                           # error[WRONG_TYPE]: a member of `tier`, but a number
}
signal told(line: text)                       # error[WRONG_TYPE]: cannot carry a text

rule rest() {}
rule mix() {
  n = flag                                    # error[WRONG_TYPE]: `if flag then 1 else 0`
  if n { }                                    # error[WRONG_TYPE]: `n > 0`
  while hand { }                              # error[WRONG_TYPE]: `size(hand) > 0`
  flag = not strike                           # error[WRONG_TYPE]: `strike != none`
  flag = (1 < 2) == 1                         # error[WRONG_TYPE]: true or false is needed
  flag = grade < 1                            # error[WRONG_TYPE]: nth(grade
  flag = strike == rat                        # error[WRONG_TYPE]: kind `foe`
  flag = n is n                               # error[WRONG_TYPE]: Write `==`
  flag = "a" == "b"                           # error[WRONG_TYPE]: cannot be compared
  flag = hand == hand                         # error[WRONG_TYPE]: Zones cannot be compared
  flag = rat in hand                          # error[WRONG_TYPE]: kind `card` is needed
  flag = n == none                            # error[WRONG_TYPE]: missing piece
  grade = 1                                   # error[WRONG_TYPE]: common, rare
  n = if flag then 1 else false               # error[WRONG_TYPE]: `false` is true or false
  n = nth(flag, 1, 2)                         # error[WRONG_TYPE]: a number is needed
  n = rest()                                  # error[WRONG_TYPE]: gives no value
  n = hand.cost                               # error[WRONG_TYPE]: `ZONE[0]`
  n = n[0].cost                               # error[WRONG_TYPE]: a zone is needed
  flag += 1                                   # error[WRONG_TYPE]: Assign with `=`
  say n                                       # error[WRONG_TYPE]: Put it in a text
  say "a" + "b"                               # error[WRONG_TYPE]: To join texts
  say "{hand}"                                # error[WRONG_TYPE]: a text cannot show
}
