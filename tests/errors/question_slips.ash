kind card { cost = 0 }
state { n = 0 }
zone table of card
game g { seats a, b { zone hand of card } }
rule take(c: card) {}

rule add() { n = 1 + choose bid(i in 1..3) }  # error[SYNTAX]: whole value
rule pass() { take(choose one(c in table) "Take {c}") }  # error[SYNTAX]: whole value
rule peek() { n = choose one(c in table where any(d in table: d is c)).cost }  # error[SYNTAX]: whole value
rule again() { while choose one(c in table) != none {} }  # error[SYNTAX]: whole value
  # fix: while…{} => while true { $1; if chosen == none { break } }
rule maybe() { if n > 0 and choose bid(i in 1..3) > 1 {} }  # error[SYNTAX]: a statement of its own
  # fix: and…{} => { $1; if chosen > 1 {} }
rule alone() { choose one(c in table) "Take {c}" by a or skip }  # error[SYNTAX]: nothing keeps it
rule block() { choose one(c in table) by a { remove c } }  # error[SYNTAX]: belongs to a `choice`
  # fix: choose…c } => choose by a { choice one(c in table) { remove c } }
rule pair() { let c = choose two(c in table, d in me.hand) }  # error[SYNTAX]: one argument
  # fix: let…) => choose { choice two(c in table, d in me.hand) { take(c); take(d) } }
rule unnamed() { let c = choose c in table }  # error[SYNTAX]: needs a name  # fix: let…table => let chosen = choose one(c in table)
rule valued() { n = choose { choice yes; choice no } }  # error[SYNTAX]: gives no value
  # fix: n =…no } => choose { choice yes { n = 1 }; choice no { n = 0 } }
rule late() { choose by a "Well?" { choice ok } }  # error[SYNTAX]: before `by`
rule turned() { let c = choose one(c in table) or skip by a }  # error[SYNTAX]: then `or`
rule outside() { let c = choose one(c in table) "Take" when c.cost > 0 by a }  # error[SYNTAX]: after `where`
rule nothing() { let c = choose one(c in table) or none }  # error[SYNTAX]: a name of its own

rule either() { choose by if n > 0 then a else b { choice ok } }  # error[SYNTAX]: needs brackets
rule whose() { let c = choose one(c in table) by if n > 0 then a else b or skip }  # error[SYNTAX]: brackets
rule onward() { choose by active + 1 { choice ok } }  # error[SYNTAX]: one seat
  # fix: active + 1 => next(active)  # fix: by active + 1 => $2
rule both() { choose by a, b { choice ok } }  # error[SYNTAX]: one seat  # fix: a, b => next(a)  # fix: by a, b => $2
rule everyone() { choose by all { choice ok } }  # error[UNKNOWN_NAME]: `every seat`

rule options() {
  choose {
    once choice first "First"                 # error[SYNTAX]: Only a scene's  # fix: … => choice first "First" when n == 0 { n = 1 }
    choice leave "Leave" { n = 1 } -> home    # error[SYNTAX]: leads to no scene  # fix: -> home =>
    give(c in me.hand) "Give {c}" { take(c) }  # error[SYNTAX]: starts with `choice`
    command wait {}                           # error[SYNTAX]: starts with `choice`
    "Stay" { n = 2 }                          # error[SYNTAX]: and a name  # fix: choice stay "Stay"
    choice "Go" { n = 3 }                     # error[SYNTAX]: and a name  # fix: go "Go"
    choice rest when n > 0 "Rest"             # error[SYNTAX]: before its `when`
    say "Hm."                                 # error[SYNTAX]: Only choices  # fix: … => choice muse { say "Hm." }
  }
}
rule bare() { choice ok "Ok" }                # error[MISPLACED]: in a `choose`  # fix: choice…"Ok" => choose { choice ok "Ok" }

rule wide() { let c ＝ choose one（c in me。hand）“拿{c}” by a }  # error[FULL_WIDTH]: half-width  # error[WRONG_QUOTES]: straight
rule braces() { choose "？" ｛ choice yes；choice no ｝ }  # error[FULL_WIDTH]: half-width
