game g {
  command go { say "Hello" @greeting }
  command stay { say "Welcome" @greeting }  # error[DUPLICATE]: Take the id off  # fix: "Welcome" @greeting => "Welcome"
}
