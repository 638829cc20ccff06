kind card {}
card one "One" @one {}  # error[BAD_MARK]: takes no id  # fix: "One" @one => "One"
rule greet() { say "Hello" @hello(warm loud) }  # error[BAD_MARK]: commas between them  # fix: @hello  # fix: @hello(warm, pace:slow)  # fix: @(warm)
rule 甲() { say "早" @早（热情，sound：门.wav） }  # error[FULL_WIDTH]: `（` is not
rule 乙() { say "午" @午(热情、低声) }  # error[FULL_WIDTH]: @午(热情,低声)
rule 丙() { say "晚" ＠晚 }  # error[FULL_WIDTH]: `＠` is not
rule 丁() { say “夜” @夜(低声) }  # error[WRONG_QUOTES]: say "夜" @夜(低声)
rule 戊() { say 小二："好" @好 }  # error[SYNTAX]: say 小二 "好" @好
rule pay(n: int) { say "{n} {n|coin|coins}" }  # error[BAD_TEXT]: {if n == 1 then "coin" else "coins"}
game g { command go { say "Gone" } }
