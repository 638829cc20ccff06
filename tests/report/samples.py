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

# A broken threshold with a cure, a near one, blocked runs, a mean below 1, an echo and unused designs.
ORCHARD = """
# 果园：每天种一种作物，赶在霜降前攒够钱。
params { days = 6; goal = 46; spare = 1; toll = 3 }
kind crop { worth = 0; risk = 0; price = 1; liking = 0; tally sown }
kind charm { bonus = 0 }
crop pear "梨" { worth = 8; risk = 10; liking = 5 }
crop plum "李子" { worth = 9; risk = 20; liking = 7 }
crop fig "无花果" { worth = 16; risk = 20; liking = 2 }
crop bean "豆" { worth = 5; risk = 0; liking = 9 }
crop yam "山药" { worth = 7; risk = 10; liking = 4 }
crop truffle "松露" { worth = 40; price = 99 }
charm bell "铜铃" { bonus = 1 }
charm hat "草帽" { bonus = 2 }
state { coins = 5; frosts = 0; debts = 0 }
zone stall of charm
zone worn of charm

game season {
  state { day = 0 }
  command sow(c in every crop) {
    require c.price <= coins else tooDear
    day += 1; c.sown += 1
    if roll(1, 100) > c.risk { coins += c.worth + sum(w in worn: w.bonus) } else { frosts += 1 }
  }
  win when day >= params.days and coins >= params.goal
  lose when day >= params.days
}

story year {
  scene gate {
    copy hat to stall
    if roll(1, 4) == 1 { copy bell to worn }
    choice buy(c in stall) "买{c}" when coins > 50 { move c to worn } -> field
    choice walk "下地" -> field
  }
  scene field { fight season() won -> bridge lost -> hunger }
  scene bridge { choice pay "过桥" when coins >= params.goal + params.toll -> market }
  ending market { say "丰收。" }
  ending hunger { say "饿了一冬。" }
}

# 凭喜好下种，略带随意。
policy farmer { sow(c) = c.liking + roll(0, 12); buy(c) = 1; walk = 0; pay = 1 }

# 一个普通农人的一年。
study harvest {
  play = year; policy = farmer; seeds = 1..300
  # 赶上集市的比例
  metric sold = permille(ending == market)
  metric frostsSeen = mean(frosts)
  metric share(c in every crop) = 1000 * total(c.sown) / (runs * params.days)
  # 种过它，比没种过多几成胜算
  metric edge(c in every crop where c.price < 9) = (
    permille(won where c.sown > 0) - permille(won where c.sown == 0))
  threshold sold >= 500   # 至少一半的年景要过得去
  threshold frostsSeen <= 0
  threshold edge <= 400
}
sweep goals of harvest { params.goal in 30..50 step 5 }
variant tollUp { set params.toll = 90 }
variant hardy { set plum.risk = 0 }
rounds steps of harvest { seed = 1; round one { set params.goal = 40 }; round two { set params.toll = 0 } }
"""

# Each seat calls once: `high` 3, `mid` 2 and `low` 1.
CALLS = """
params { players = 2; bonus = 1 }
game calls {
  seats a, b, c, d { playing = params.players; state { said = 0 } }
  flow {
    for s in every seat { s.said = choose call(n in 1..3) by s }
    a.said += params.bonus
  }
  score(s) = s.said
}
policy high { call(n) = n }
policy mid { call(n) = -abs(n - 2) }
policy low { call(n) = -n }
tournament league { players = high, mid, low; seeds = 1..20; threshold sharePermille <= 800 }
"""

SHOP = """
params { visits = 2 }
kind coin { worth = 0 }
coin ruby "<i>Ruby</i>" { worth = 9 }
coin gold "Gold" { worth = 5 }
coin tin "Tin" { worth = 1 }
coin ghost "Ghost" { worth = 99 }
game shop {
  state { die = roll(0, 1); purse = 0; inside = false; taken = 0 }
  command enter when not inside { inside = true }
  command leave when not inside { taken = params.visits }
  command take(c in every coin where c != ghost and (c != ruby or die == 1)) as t when inside {
    purse += c.worth
    taken += 1
  }
  win when taken >= params.visits
}
policy rich { enter = 1; take(c) = c.worth }
study plain { policy = rich; seeds = 1..40; metric purses = total(purse); metric lucky = total(die) }
impact worth of plain { without = take; metric = purses; threshold delta <= 1000 }
"""
