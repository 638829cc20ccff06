TITLES = [
    "</script><b>x</b>",
    "<img src=x onerror=f()>",
    "=SUM(A1) & 灰烬",
    "<!--<script>",
    "constructor",
    "__proto__",
]

HOSTILE = (
    "".join(f'card c{n} "{title}" {{ worth = {n + 1} }}\n' for n, title in enumerate(TITLES))
    + """
params { bonus = 0 }
kind card { worth = 0; tally uses }
game pick {
  state { score = 0; last: card = none }
  command play(c in every card) {
    require c.worth < 5 else tooDear
    score += c.worth + params.bonus; c.uses += c.worth; last = c
    if score > 99 { say "</script><img src=x onerror=f()>" }
  }
  win when score > 5
  digest { title = "{c0} {score}" }
}
study each {
  play = pick; policy = random; seeds = 1..40
  metric uses(c in every card) = total(c.uses)
  metric score = total(score)
}
variant richer { set params.bonus = 1 }
rounds steps of each { seed = 1; round one { set params.bonus = 2 } }
"""
)

# Blanks, faults, huge values, axes that are not numbers, three axes, an overflow and a blocked story.
AWKWARD = """
enum hue { red; constructor }
params { flag = false; shade = red; size = 1 }
game toss {
  state { score = 0 }
  command take { score = 1000000000000 / roll(0, 9) * params.size }
  win when score != 0
}
story 迷宫 {
  scene 门 {
    choice 进 "In" -> 厅 then 门
    choice 走 "Out" when params.flag -> 完
    choice 陷 "Trap" -> 坑
  }
  scene 厅 { goto -> back }
  scene 坑 { choice 爬 "Climb" when params.flag -> 门 }
  ending 完 {}
}
study odd {
  play = toss; policy = random; seeds = 1..30
  metric huge = total(score) * total(score)
  metric nothing = mean(score where params.flag)
  metric below = -runs
  metric blanks(n in -1..1) = mean(score where false)
  metric none_at_all(n in 2..1) = runs
  threshold nothing >= 0
}
study lost { play = 迷宫; policy = random; seeds = 1..12; metric n = runs }
sweep flags of odd { params.flag in [false, true] }
sweep cube of lost { params.flag in [false, true]; params.shade in [red, constructor]; params.size in [1] }
loop boom { start = 9; gain = 900000; delay = 0; inject = 0; turns = 50; shrink = 1 to 2 }
sweep gains of boom { boom.gain in [0, 999, 1000] }
"""
