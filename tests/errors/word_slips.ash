# Slips that parse. Beside a syntax error, an unknown name might be excused.
kind card {}
zone table of card
rule heal(t: card) {}
game g {
  seats a, b { state { points = 0 } }
  end when a.points > 9
  score(s) = s.points
}
state {
  made = int[7]                               # error[UNKNOWN_NAME]: `NAME[7] = …`  # fix: … => made[7] = 0
}
rule cheat() { score(a) = 9 }                 # error[NOT_ASSIGNABLE]: computed by  # fix: a.points
rule taken() -> int { return playing }        # error[UNKNOWN_NAME]: set in `seats`  # fix: $2
rule round() { for s in seats {} }            # error[UNKNOWN_NAME]: `every seat`
rule called() { let c = choose(c in table) }  # error[UNKNOWN_NAME]: needs a name
  # fix: let…table) => let chosen = choose one(c in table)
instead heal {}                               # error[UNKNOWN_NAME]: `instead of`
