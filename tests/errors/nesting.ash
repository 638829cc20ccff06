kind card {}
zone hand of card
rule deep() {
  repeat 2 {
    for c in hand {
      while false {
        repeat 2 {
          for c in hand {
            while false {
              repeat 2 {
                for c in hand {
                  while false {
                    repeat 2 {
                      for c in hand {
                        while false {
                          repeat 2 {
                            for c in hand {
                              while false {
                                repeat 2 {
                                  let n = count(c in hand where any(d in hand))  # error[TOO_DEEP]: at most 16 deep
                                    # fix: count(… => inner() && + rule inner() -> int { return count(c in hand where any(d in hand)) }
                                }
                              }
                            }
                          }
                        }
                      }
                    }
                  }
                }
              }
            }
          }
        }
      }
    }
  }
}
game g {
  command go(  # error[TOO_DEEP]: at most 16 arguments  # fix: , q in hand) {} => ) { let q = choose last(q in hand) }
    a in hand, b in hand, c in hand, d in hand, e in hand, f in hand, g in hand, h in hand, i in hand,
    j in hand, k in hand, l in hand, m in hand, n in hand, o in hand, p in hand, q in hand) {}
}
