kind card { on play(n: int) {}; on worth(n: int) -> int { return n } }
zone board of card live
rule hurt(t: card, n: int) {}
rule heal(t: card) {}
rule power(c: card) -> int { return 1 }

card squire { instead hurt(t, n) {} }         # error[SYNTAX]: `of` is missing
card monk { on hurt(t, n) when t == self {} }  # error[SYNTAX]: starts with `before`
card nun { on hurt {} }                       # error[SYNTAX]: starts with `before`
card egg { when hurt(t, n) {} }               # error[SYNTAX]: starts with `before`
card hen { on after hurt {} }                 # error[SYNTAX]: no word before it
card imp { on play(n) {} }                    # error[SYNTAX]: need their types
  # fix: (n: int)  # fix: on play(n) => $2 && + rule play(n: int) {}
card warden { before hurt(t: card, n: int) {} }  # error[SYNTAX]: only names the arguments
card banner { after power(c) -> int { result += 1 } }  # error[SYNTAX]: from the rule
card sage { after hurt(t, n) order 1 when n > 0 {} }  # error[SYNTAX]: `when` comes before `order`
card seer { after hurt(t, n) if n > 0 {} }    # error[SYNTAX]: written with `when`
card scout { after hurt(t, n) where n > 0 {} }  # error[SYNTAX]: written with `when`
card leech { after hurt, heal {} }            # error[SYNTAX]: one rule  # fix: {}; after
card thorn { after hurt(self, n) {} }         # error[RESERVED_NAME]: compare that  # fix: (self, n) => (t, n) when t == self
card miser { after worth {} }                 # error[MISPLACED]: is a hook  # fix: perform && + $1
card 僧 { after hurt（t，n） when t ＝＝ self ｛｝ }  # error[FULL_WIDTH]: half-width
when heal(t) {}                               # error[SYNTAX]: starts with `before`

game g {
  after hurt(t, n) {}                         # error[MISPLACED]: at the top level  # fix: … => && + after hurt(t, n) {}
}
rule strike() {
  instead of heal {}                          # error[MISPLACED]: in a design  # fix: … => && + card ward { instead of heal {} }
}

live zone bench of card                       # error[SYNTAX]: after the zone's kind
zone hidden vault of card                     # error[SYNTAX]: after the zone's kind
zone yard live of card                        # error[SYNTAX]: after the zone's kind
