state { hidden plan = 1 }                     # error[SYNTAX]: after a field's first value  # fix: hidden plan = 1 => plan = 1 hidden
state { role = 1 facedown }                   # error[SYNTAX]: Only a zone  # fix: hidden
params { odds = 1 hidden }                    # error[SYNTAX]: Only a field in `state`  # fix: =>
kind card { var face = 0 hidden }             # error[SYNTAX]: while it lies in a hidden zone  # fix: =>
game g { seats a, b {}; command pass {} }
rule line() -> text { return "Psst." }
rule whisper() {
  say to a line()                             # error[SYNTAX]: come last  # fix: to a line() => line() to a
}
policy idle = think 9 without pass            # error[SYNTAX]: follows the name  # fix: think 9 => deep && + policy deep = think 9
