params { goal = 20 }                          # warning[UNREAD_TUNABLE]: read by no rule  # fix: pot += 1 => pot += params.goal
kind card { flavour = 1; height = 2 }
card jab {}
game g {
  state { pot = 0; spare = 0 }
  command raise { pot += 1 }
  show { pot }
}
table {
  middle { spare }                            # warning[NOT_SHOWN]: nothing to draw  # fix: show { pot } => show { pot; $1 }
  kind card { topLeft flavour; rank = self.height + 1 }
}
help { "Reach {params.goal}." }
