targets lua, cs
targets cs, luau                              # error[UNKNOWN_NAME]: takes `cs` and `lua`  # fix: lua
targets csharp                                # error[UNKNOWN_NAME]: takes `cs` and `lua`  # fix: cs
targets js, lua                               # error[UNKNOWN_NAME]: always built  # fix: js, lua => lua
state { targets = 1 }
