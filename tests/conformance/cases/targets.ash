kind card { cost = 1 }
card gem {}

game raid {
  seats thief, mark { state { role = 0 }; zone hand of card hidden; zone gear of card }
  setup { mark.role = 7; repeat 2 { copy gem to mark.hand }; copy gem to mark.gear }
  flow {
    let s = choose aim(s in every seat where s != me)
    let c = choose "What of {s}'s?" steal(c in s.hand + s.gear)
    move c to thief.gear
  }
  show { me.role }
}

policy open { steal(c) = if c in mark.gear then 1 else 0 }
policy deep { steal(c) = if owner(c) == mark and c.cost > 0 then 0 else 1 }  #: fault hiddenZone itsFaceIs
policy last { steal(c) = if owner(c) == mark then indexOf(c) else 9 }

test whereAPieceLiesIsNoSecret { policy = open; expect size(mark.gear) == 0 and size(mark.hand) == 2 }
test norItsIndex { policy = last; expect size(mark.gear) == 1 and size(mark.hand) == 1 }
test itsFaceIs { policy = deep }
