kind card {}
card one "One" @one {}  # error[BAD_MARK]: takes no id  # fix: "One" @one => "One"
rule greet() { say "Hello" @hello(warm loud) }  # error[BAD_MARK]: commas between them  # fix: @hello  # fix: @hello(warm, pace:slow)  # fix: @(warm)
game g { command go { say "Gone" } }
