# One hero against a row of enemies, with a deck, statuses, intents and relics that last from fight to fight.
# Any hook may `choose`, and a piece in a `live` zone may react to any rule below.
#
# Specs and saves rely on this file: a new name could clash with a spec's own, and a new field, zone, invariant
# or question would change what a save holds.

params {
  language = english                          # of the cards' own texts, the intents and the commands
  heroDesign = player
  startHp = 60
  energyMax = 3; handSize = 5; handLimit = 9; turnLimit = 40
  vulnerablePercent = 140; weakPercent = 70
  hpPercentPerFloor = 5; hpSpread = 3
  commonWeight = 10; uncommonWeight = 7; rareWeight = 3
}

enum wording { english; chinese }
enum cardType { attack; skill; power; junk }
enum rarity { starter; common; uncommon; rare; token }
enum plan { hitting; bracing; hexing; calling }

# ---------------------------------------------------------------- kinds

kind card {
  count = 0; cost = 1
  damage = 0; hits = 1; block = 0
  vulnerable = 0; weak = 0; poison = 0        # put on the enemies that it is played against
  strength = 0; energy = 0; draws = 0         # for the hero
  amount = 0                                  # for the design's own hooks
  damageUp = 0; blockUp = 0; amountUp = 0     # what an upgrade adds
  costX = false; area = false; exhausts = false; retains = false; playable = true
  aimed = not self.area and self.damage + self.vulnerable + self.weak + self.poison > 0
  type = if self.damage > 0 then attack else skill
  tier = if self.count > 0 then starter else common
  rating = if draftable(self) then 50 else 0  # how much the bots want it in the deck
  appeal = 15                                 # what a point of `amount` is worth to them in a fight
  var up = 0                                  # 1 once upgraded
  var stored = 0                              # extra damage of this piece
  tally offered; tally picked; tally casts
  text = printed(self)

  on power() -> int { return self.damage + self.up * self.damageUp + self.stored }
  # For a text: in the hand it counts Strength and Weak, and gives a range if only some enemies are Vulnerable.
  on shownDamage() -> text {
    if self not in hand or size(enemies) == 0 { return "{self.power()}" }
    let low = scaled(hero, least(e in enemies: e.vulnerable), self.power())
    let high = scaled(hero, most(e in enemies: e.vulnerable), self.power())
    return if low == high then "{low}" else "{low}–{high}"
  }
  on times() -> int { return if self.costX then paid else self.hits }
  on play() {}                                # after all that its stats do
  on chosen(c: card) {}                       # the answer to `ask`
  on kept() {}                                # retained at the end of a turn
  on discarded() {}                           # from the hand unplayed, also at the end of a turn

  # These run while the card is in `powers`.
  on turnStart() {}
  on turnEnd() {}
  on cardPlayed(c: card) {}
  on cardDiscarded(c: card) {}
  on cardExhausted() {}
}

kind fighter {
  baseHp = 0; blow = 0
  firstFloor = 0; lastFloor = 999; pack = 1   # where `populate` puts it, and how many
  var hp = 0; var maxHp = 0; var block = 0
  var strength = 0; var vulnerable = 0; var weak = 0; var poison = 0
  var intent = hitting; var intentHits = 1
  text = if self == hero then "{self.hp}/{self.maxHp}" else foretold(self)
  on think() {}                               # sets the intent, which the player sees
  on special() {}                             # carries out any intent but hitting
}

kind relic {
  amount = 0
  var charge = 0
  on fightStart() {}
  on turnStart() {}
  on turnEnd() {}
  on cardPlayed(c: card) {}
  on cardDiscarded(c: card) {}
  on reshuffled() {}
  on enemyDied() {}
}

fighter player "You" {}

# Stands in until the spec has an enemy of its own.
fighter dummy "Training Dummy" { baseHp = 30; blow = 6; pack = 0 }

rule blk(c: card) -> int { return c.block + c.up * c.blockUp }
rule amt(c: card) -> int { return c.amount + c.up * c.amountUp }
rule draftable(c: card) -> bool { return c.tier != starter and c.tier != token }
rule hurts(c: card) -> bool { return c.type == attack or c.power() > 0 }

# ---------------------------------------------------------------- wording

# This serves `params.language`, which is part of the rules. A player's language comes from PO files.
rule worded(en: text, zh: text) -> text { return if params.language == chinese then zh else en }

# What a card's stats do, in words.
rule printed(c: card) -> text {
  if not c.playable { return worded("Cannot be played.", "不能打出。" @-) }
  let whom = if c.area then worded(" to every enemy", "对所有敌人" @-) else ""
  let again = if c.hits > 1 then worded(", {c.hits} times", "，共{c.hits}次" @-) else ""
  let line = ""
  let gap = ""
  if c.costX {
    line = worded("Spend all energy.", "花费所有能量。" @-); gap = " "
    again = worded(" for each energy", "，每点能量一次" @-)
  }
  if c.damage > 0 {
    let n = c.shownDamage()
    line = joined(line, gap, "Deal {n}{whom}{again}.", "{whom}造成{n}点伤害{again}。" @-); gap = " "
  }
  if blk(c) > 0 {
    line = joined(line, gap, "Gain {blk(c)} Block{again}.", "获得{blk(c)}点格挡{again}。" @-); gap = " "
  }
  if c.vulnerable > 0 {
    line = joined(line, gap, "Apply {c.vulnerable} Vulnerable{whom}.", "{whom}施加{c.vulnerable}层易伤。" @-); gap = " "
  }
  if c.weak > 0 {
    line = joined(line, gap, "Apply {c.weak} Weak{whom}.", "{whom}施加{c.weak}层虚弱。" @-); gap = " "
  }
  if c.poison > 0 {
    line = joined(line, gap, "Apply {c.poison} Poison{whom}.", "{whom}施加{c.poison}层中毒。" @-); gap = " "
  }
  if c.strength > 0 {
    line = joined(line, gap, "Gain {c.strength} Strength.", "获得{c.strength}点力量。" @-); gap = " "
  }
  if c.energy > 0 { line = joined(line, gap, "Gain {c.energy} energy.", "获得{c.energy}点能量。" @-); gap = " " }
  if c.draws > 0 { line = joined(line, gap, "Draw {c.draws}.", "抽{c.draws}张牌。" @-); gap = " " }
  if c.retains { line = joined(line, gap, "Retain.", "保留。" @-); gap = " " }
  if c.exhausts { line = joined(line, gap, "Exhaust.", "消耗。" @-) }
  return line
}

rule joined(line: text, gap: text, en: text, zh: text) -> text {
  return worded("{line}{gap}{en}" @sentences, "{line}{zh}")
}

# An enemy's intent, in words.
rule foretold(e: fighter) -> text {
  let blows = "{if e.intentHits == 1 then "" else "{e.intentHits} × "}{scaled(e, hero, e.blow)}"
  return worded(
    nth(e.intent, "Will hit for {blows}", "Will brace", "Will hex you", "Will call for help"),
    nth(e.intent, "准备攻击 {blows}" @-, "准备防御" @-, "准备施咒" @-, "准备呼叫援军" @-))
}

# ---------------------------------------------------------------- what lasts between fights

state { floor = 0; hero: fighter = none; longestFight = 0 }
zone party of fighter live
zone deck of card
zone offer of card                            # the cards of a reward or a shop
zone relics of relic live

setup {
  hero = copy params.heroDesign to party
  hero.maxHp = params.startHp; hero.hp = params.startHp
  for c in every card { repeat c.count { copy c to deck } }
}

signal wounded(amount: int)
signal deadHand

# ---------------------------------------------------------------- a fight

game combat {
  state {
    turn = 0; energy = 0; playedThisTurn = 0
    banked = 0                                # extra energy for next turn
    paid = 0                                  # the energy spent on the card in play
    target: fighter = none                    # none unless the card in play is `aimed`
    asking: card = none                       # the card that has called `ask`
  }
  zone draw of card hidden
  zone hand of card
  zone discard of card
  zone spent of card                          # exhausted: gone until the next fight
  zone inPlay of card live                    # so a card that draws cannot reshuffle itself
  zone powers of card live
  zone enemies of fighter live
  zone slain of fighter

  setup {
    hero.strength = 0; hero.vulnerable = 0; hero.weak = 0; hero.poison = 0
    copy deck to draw
    shuffle draw
    populate()
    for r in relics { r.fightStart() }
    startTurn()
  }

  command play(c in hand) "{worded("Play {c}", "打出{c}" @-)}" as p when asking == none and not c.aimed {
    require c.playable else unplayable "That card cannot be played"
    require c.cost <= energy else noEnergy "Not enough energy"
    begin(c, none)
  }
  command aim(c in hand, t in enemies) "{worded("Play {c} at {t}", "对{t}打出{c}" @-)}" as a when asking == none and c.aimed {
    require c.playable else unplayable "That card cannot be played"
    require c.cost <= energy else noEnergy "Not enough energy"
    begin(c, t)
  }
  command answer(c in hand) "{worded("Choose a card for {asking}", "为{asking}选一张牌" @-)}" as c when asking != none {
    let source = asking
    asking = none
    source.chosen(c)
    if asking == none { finish(source) }
  }
  command endTurn "End turn" as e when asking == none {
    if playedThisTurn == 0 or (energy >= 2 and size(hand) > 0) { emit deadHand }
    for p in powers { p.turnEnd() }
    for r in relics { r.turnEnd() }
    for c in hand { if c.retains { c.kept() } else { discardCard(c) } }
    fade(hero)
    for e in enemies where hero.hp > 0 { act(e) }
    if hero.hp > 0 and size(enemies) > 0 { startTurn() }
  }

  win when size(enemies) == 0 and hero.hp > 0
  lose when hero.hp <= 0 or turn > params.turnLimit

  invariant energyNotNegative = energy >= 0
  invariant nothingStranded = size(inPlay) == (if asking == none then 0 else 1)
  invariant handFits = size(hand) <= params.handLimit

  # An error shows one line, so each of these says there how to mend it.
  invariant everyFloorHasAnEnemy = not standingIn()  # see each enemy's firstFloor, lastFloor and pack
  invariant everyEnemyHasBaseHp = not any(f in every fighter: lifeless(f))  # give it a baseHp above 0

  show { hero; energy of params.energyMax; enemies; hand; powers; relics; draw; discard }
}

# ---------------------------------------------------------------- cards and piles

rule begin(c: card, t: fighter) {
  paid = if c.costX then energy else c.cost
  energy -= paid
  target = t
  playedThisTurn += 1
  c.casts += 1
  move c to inPlay
  repeat c.times() {
    hero.block += blk(c)
    if hurts(c) {
      for e in enemies where c.area or e == t { strike(hero, e, c.power()) }
    }
  }
  for e in enemies where c.area or e == t {
    e.vulnerable += c.vulnerable; e.weak += c.weak; e.poison += c.poison
  }
  hero.strength += c.strength
  energy += c.energy
  drawCards(c.draws)
  c.play()
  if asking == none { finish(c) }
}

rule finish(c: card) {
  for p in powers { p.cardPlayed(c) }
  for r in relics { r.cardPlayed(c) }
  if c.type == power { move c to powers } else if c.exhausts { burn(c) } else { move c to discard }
}

# Unlike `choose`, this does not wait: it asks once, when the hook has run out. An empty hand is not asked.
rule ask(c: card) { if size(hand) > 0 { asking = c } }

rule burn(c: card) { move c to spent; for p in powers { p.cardExhausted() } }

rule discardCard(c: card) {
  move c to discard
  c.discarded()
  for p in powers { p.cardDiscarded(c) }
  for r in relics { r.cardDiscarded(c) }
}

rule conjure(c: card) -> card {
  let made = copy c to hand
  if size(hand) > params.handLimit { move made to discard }
  return made
}

rule drawCards(n: int) {
  repeat n {
    if size(draw) == 0 and size(discard) > 0 {
      move discard to draw
      shuffle draw
      for r in relics { r.reshuffled() }
    }
    if size(draw) > 0 and size(hand) < params.handLimit { move draw[0] to hand }
  }
}

rule startTurn() {
  turn += 1
  longestFight = max(longestFight, turn)
  energy = params.energyMax + banked
  banked = 0; playedThisTurn = 0; hero.block = 0
  fester(hero)
  for p in powers { p.turnStart() }
  for r in relics { r.turnStart() }
  drawCards(params.handSize)
  for e in enemies { e.think() }
}

# ---------------------------------------------------------------- enemies

rule populate() {
  let found = pick(f in every fighter where livesHere(f))
  if found == none { spawn(dummy) } else { repeat found.pack { spawn(found) } }
}

rule isEnemy(f: fighter) -> bool { return firstHp(f) > 0 and f != params.heroDesign }
rule lifeless(f: fighter) -> bool { return firstHp(f) <= 0 and f.blow + f.maxHp > 0 and f != params.heroDesign }

rule livesHere(f: fighter) -> bool {
  return isEnemy(f) and f.pack > 0 and f.firstFloor <= floor and floor <= f.lastFloor
}

# Whether the dummy fills a floor that the spec's own enemies leave empty.
rule standingIn() -> bool {
  if not any(e in enemies: e is dummy) or any(f in every fighter: livesHere(f)) { return false }
  return any(f in every fighter: f != dummy and isEnemy(f))
}

# A design that gives `hp` in place of `baseHp` means the same.
rule firstHp(design: fighter) -> int { return if design.baseHp > 0 then design.baseHp else design.hp }

rule spawn(design: fighter) {
  let e = copy design to enemies
  e.maxHp = firstHp(design) * (100 + floor * params.hpPercentPerFloor) / 100 + roll(0, params.hpSpread)
  e.hp = e.maxHp
}

rule intend(e: fighter, what: plan, n: int) { e.intent = what; e.intentHits = n }

rule act(e: fighter) {
  e.block = 0
  fester(e)
  if e not in enemies { return }
  if e.intent == hitting { repeat e.intentHits { strike(e, hero, e.blow) } } else { e.special() }
  fade(e)
}

# ---------------------------------------------------------------- damage and statuses

# A blow from `a` to `d`, after Strength, Vulnerable and Weak.
rule scaled(a: fighter, d: fighter, base: int) -> int {
  let up = if d.vulnerable > 0 then params.vulnerablePercent else 100  # `target` needs `aimed = true`
  let down = if a.weak > 0 then params.weakPercent else 100
  return max(0, (base + a.strength) * up * down / 10000)
}

rule strike(a: fighter, d: fighter, base: int) { batter(d, scaled(a, d, base)) }

# Damage that Block can stop.
rule batter(d: fighter, n: int) {
  let absorbed = min(d.block, n)              # `target` needs `aimed = true`
  d.block -= absorbed
  wound(d, n - absorbed)
}

# Damage that it cannot. `n` is 0 for a blow that was blocked, and for each turn without Poison.
rule wound(d: fighter, n: int) {
  if n <= 0 or d.hp <= 0 { return }           # `target` needs `aimed = true`
  d.hp = max(0, d.hp - n)
  if d == hero { emit wounded(n) } else if d.hp == 0 {
    move d to slain
    for r in relics { r.enemyDied() }
  }
}

rule heal(n: int) { if hero.hp > 0 { hero.hp = min(hero.maxHp, hero.hp + n) } }
rule fester(f: fighter) { wound(f, f.poison); f.poison = max(0, f.poison - 1) }
rule fade(f: fighter) { f.weak = max(0, f.weak - 1); f.vulnerable = max(0, f.vulnerable - 1) }

# ---------------------------------------------------------------- rewards

# Lays out up to `n` different cards in `offer`.
rule stock(n: int) {
  for c in offer { remove c }
  repeat n {
    let want = common
    oneof {
      params.commonWeight {}
      params.uncommonWeight { want = uncommon }
      params.rareWeight { want = rare }
    }
    let found = pick(c in every card where c.tier == want and not any(x in offer: x is c))
    if found == none { found = pick(c in every card where draftable(c) and not any(x in offer: x is c)) }
    if found != none { copy found to offer }
  }
}

rule reward(n: int) { stock(n); for c in offer { c.offered += 1 } }
rule draft(c: card) { c.picked += 1; move c to deck }
rule unownedRelic() -> relic { return pick(r in every relic where not any(x in relics: x is r)) }

# ---------------------------------------------------------------- a bot

rule threat() -> int {
  return sum(e in enemies where e.intent == hitting: e.intentHits * scaled(e, hero, e.blow))
}

# A rough value for each energy spent: damage dealt and stopped, the card's effects, and a kill or a power.
rule worth(c: card, t: fighter) -> int {
  let n = if c.costX then energy else c.hits
  let hurt = sum(e in enemies where hurts(c) and (c.area or e == t):
    min(e.hp + e.block, n * scaled(hero, e, c.power())))
  let saved = min(n * blk(c), max(0, threat() - hero.block))
  let kills = t != none and hurts(c) and hurt >= t.hp + t.block
  let cursed = (if c.area then size(enemies) else 1) * (c.vulnerable + c.weak + c.poison)
  let effects = c.appeal * amt(c) + 20 * cursed + 50 * c.strength + 60 * c.energy + 20 * c.draws
  let bonus = (if kills then 80 else 0) + (if c.type == power then 120 else 0)
  return (10 * hurt + 15 * saved + effects + bonus) / max(1, if c.costX then energy else c.cost)
}

# How much it wants a card for the deck: less for each copy that it has, and with some whim.
rule desire(c: card) -> int { return c.rating - 12 * count(x in deck where x is c) + roll(-15, 15) }

policy greedy {
  play(c) = worth(c, none)
  aim(c, t) = worth(c, t)
  answer(c) = if c.playable then -c.rating else 100
  endTurn = 1
}

# ---------------------------------------------------------------- the prototype

table {
  kind card {
    topLeft cost = if not self.playable then "" else if self.costX then "X" else "{self.cost}"
    mark up = self.up > 0
    hide stored
    copies = max(1, self.count)
  }
  kind fighter { hide intent; hide intentHits }
  kind relic { copies = 1 }
}

help {
  "In a fight, each turn brings {params.energyMax} energy and {params.handSize} new cards. Play as many as you can pay for. An attack asks for its target if there are several."
  "Each enemy shows what it will do. When you end your turn, your hand is discarded and they do it. The discard pile is shuffled when the draw pile runs out. Defeat them all to win."
  cost: "The energy that it takes to play. X takes all that you have."
  energy: "Pays for cards, and is filled anew each turn."
  block: "Stops that much damage from blows, until its owner's next turn."
  strength: "Added to each blow that its owner deals."
  vulnerable: "Takes {params.vulnerablePercent}% damage from blows. It falls by 1 each turn."
  weak: "Its blows deal {params.weakPercent}% damage. It falls by 1 each turn."
  poison: "Loses that much health as its turn begins, whatever its Block. Then it falls by 1."
  "Exhaust": "The card is gone until the next fight."
  "Retain": "The card stays in your hand when the turn ends."
  up: "Its numbers are better than usual."
  power: "Once played, it stays in effect for the whole fight."
  relics: "They work by themselves, in every fight."
}

# What the prototype calls these names in English.
# @en draw = Draw pile
# @en discard = Discard pile
# @en spent = Exhausted
# @en hp = Health
# @en up = Upgraded
