kind card { after heal {} }                   # warning[NEVER_HEARD]: `zone NAME of card live`
  # fix: zone board of card => zone board of card live
zone board of card
rule heal() {}
game g { command pass { heal() } }
