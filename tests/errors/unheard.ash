kind card { after heal {} }                   # warning[NEVER_HEARD]: `zone NAME of card live`
zone board of card
rule heal() {}
game g { command pass { heal() } }
policy deep = think 100                       # warning[NOT_MEASURED]: cannot play it
tournament league { players = deep, random }  # warning[NOT_MEASURED]: does not measure it
