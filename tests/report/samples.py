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
