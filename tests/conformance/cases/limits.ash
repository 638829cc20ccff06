# Each limit of a run, exactly at its edge and one past it.

params { n = 0 }
kind card { text = "t"                                                      #: fault limit textPast
  on idle() {}                                                              #: fault limit hookPast
  on dive(n: int) { if n > 1 { self.dive(n - 1) } }                         #: fault limit hooksPast
}
card token {}
state { x = 0 }
zone pile of card
zone spare of card

rule nothing() {}                                                           #: fault limit callPast
rule dive(n: int) -> int { return if n <= 1 then 1 else 1 + dive(n - 1) }   #: fault limit depthPast
rule burn(n: int) -> bool { repeat n - 1 {}; return true }
rule fill(n: int) { repeat n { copy token to pile } }                       #: fault limit piecesPast

game g {
  command repeats { repeat params.n {} }                                    #: fault limit repeatPast
  command whiles { while x < params.n { x += 1 } }                          #: fault limit whilePast
  command walks { repeat params.n {}
    for c in pile where false {} }                                          #: fault limit forPast
  command skips { repeat params.n {}
    for c in pile { move pile to spare } }                                  #: fault limit skippedPast
  command calls { repeat params.n {}; nothing() }
  command hooks { repeat params.n {}; token.idle() }
  command texts { repeat params.n {}; say token.text }
  command queries { repeat params.n {}; x = count(a in pile where any(b in pile: a == b)) }
  command churn { repeat 5000 { let c = copy token to pile; remove c } }
  command heavy(c in spare) when params.n == 7 and burn(100000) { x += 1 }
}
policy ponder { heavy(c) = if burn(100000) then 1 else 0 }

test repeatAt { play = g; set params.n = 100000; commands = "repeats repeats"; expect rejects == 0 }
test repeatPast { play = g; set params.n = 100001; commands = "repeats"; expect true }
test whileAt { play = g; set params.n = 100000; commands = "whiles"; expect x == 100000 }
test whilePast { play = g; set params.n = 1000000000000; commands = "whiles"; expect true }
test forAt { play = g; set params.n = 99997; given { fill(3) }; commands = "walks"; expect rejects == 0 }
test forPast { play = g; set params.n = 99998; given { fill(3) }; commands = "walks"; expect true }
test skippedPast { play = g; set params.n = 99998; given { fill(3) }; commands = "skips"; expect true }
test callAt { play = g; set params.n = 99999; commands = "calls hooks texts"; expect rejects == 0 }
test callPast { play = g; set params.n = 100000; commands = "calls"; expect true }
test hookPast { play = g; set params.n = 100000; commands = "hooks"; expect true }
test textPast { play = g; set params.n = 100000; commands = "texts"; expect true }
test queriesAreFree { play = g; set params.n = 100000; given { fill(50) }; commands = "queries"; expect x == 50 }
test eachCandidateCountsAfresh {
  play = g
  set params.n = 7
  given { copy token to spare; copy token to spare }
  expect burn(100000)
  expect burn(100000)
  #: legal ["repeats", "whiles", "walks", "skips", "calls", "hooks", "texts", "queries", "churn", "heavy0", "heavy1"]
}

# Pitfall: deep recursion is stopped by counting calls.
test depthAt { play = g; given { x = dive(64) + dive(64); token.dive(64) }; expect x == 128 }
test depthPast { play = g; given { x = dive(65) }; expect true }
test hooksPast { play = g; given { token.dive(65) }; expect true }

test piecesAt { play = g; given { fill(2048); copy pile to spare; move spare to pile }; expect size(pile) == 4096 }
test piecesPast { play = g; given { copy token to spare; fill(4096) }; expect true }
test zonePast { play = g; given { fill(2049); copy pile to spare }; expect true }   #: fault limit
test removedDoNotCount { play = g; given { fill(4095) }; commands = "churn churn"; expect size(pile) == 4095 }

story spin {
  scene around {                                                            #: fault limit scenesPast
    x += 1
    goto when x < params.n -> around
    choice stop "Stop" -> halt
  }
  ending halt {}
}
story nest {
  scene down {
    x += 1
    goto deeper when x <= params.n -> down then up                          #: fault limit rememberedPast
    goto -> up
  }
  scene up { x -= 1; goto out when x == 0 -> surfaced; goto -> back }
  ending surfaced {}
}
story drift {
  scene adrift { choice no "No" when false -> ashore; otherwise -> adrift }  #: fault limit otherwiseForEver
  ending ashore {}
}

test scenesAt { play = spin; set params.n = 100000; commands = "stop"; expect ending == halt }
test scenesPast { play = spin; set params.n = 100001; expect true }
test otherwiseForEver { play = drift; expect true }
test rememberedAt { play = nest; set params.n = 64; expect ending == surfaced and visits(up) == 65 }
test rememberedPast { play = nest; set params.n = 65; expect true }
