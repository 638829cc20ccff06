# Text, as it is said and as the digest holds it.

enum mood { calm; 怒 }
kind card { n = 1; text = "n is {self.n}" }
card plain {}
card titled "打击 𠀀" { n = 2; text = "{self}: {if self.n > 1 then "{self.n} hits" else "a hit"}" }
card markup "</script><!-- \"\"\" ''' `${x}` \\ \\u0041 %s" {}
kind mute {}
mute stone {}
state { held: card = none; feeling = 怒; ｈｐ = 3 }

rule greet(name: text, loud: bool) -> text {
  let line = "hi {name}"
  if loud { line = "{line}!" }
  return line
}

game g {
  zone pile of card
  command wait {}
  # Pitfall: keys are sorted by code point, so `﨎` comes before `𠀀`, and `k10` before `k9`.
  digest { 𠀀 = 1; 﨎 = 2; k9 = 3; k10 = 4; Z = held; _a = feeling; __proto__ = pile; 打 = "打\n\"{hp}\\" }
}

# Pitfall: `打` in JSON is raw UTF-8.
test digestText {
  play = g
  given { copy titled to pile }
  expect true
  #: digest {"Z":null,"__proto__":["titled"],"_a":"怒","k10":4,"k9":3,"打":"打\n\"3\\","﨎":2,"𠀀":1}
}

# Pitfall: `ｈｐ` and `hp` are one name.
test normalised { play = g; given { hp += 1; ｈｐ += 1 }; expect hp == 5 }

# Pitfall: `true` and `none` in text are as the spec writes them.
test values {
  play = g
  given { say "{true} {hp < 0} {held} {feeling} {calm} {plain} {titled} {-hp} {ending}"; say "{hp}{hp}"; say "" }
  expect true
  #: says ["true false none 怒 calm plain 打击 𠀀 -3 none", "33", ""]
}
test pieceText {
  play = g
  given { say plain.text; say Yan titled.text; say "[{stone.text}]" }
  expect true
  #: says ["n is 1", "Yan: 打击 𠀀: 2 hits", "[]"]
}
test textValues {
  play = g
  given { say greet("{titled}", true); say nth(hp, "a", greet("b", false)); say "{"{"{hp}"}"}" }
  expect true
  #: says ["hi 打击 𠀀!", "hi b", "3"]
}

# Pitfall: `</script>`, `"""`, a backtick and `${` stay text.
test hostileText {
  play = g
  given {
    say "{markup}"
    say "a\\\"b\{c} } $\{x} ${hp} `{hp}` \\{hp} '{hp}' %d %% # no comment; */ \\n\n\\"
    say "\{0} \{\{}} {hp}\"\"\"{"\"'\\\n"}"
  }
  expect true
  #: says ["</script><!-- \"\"\" ''' `${x}` \\ \\u0041 %s", "a\\\"b{c} } ${x} $3 `3` \\3 '3' %d %% # no comment; */ \\n\n\\", "{0} {{}} 3\"\"\"\"'\\\n"]
}
test textOfNone { play = g; given { say held.text }; expect true }   #: fault nonePiece
