use "std:combat"
use "std:combat"
use "std:deckbuilder"                         # error[DUPLICATE]: each have a game  # fix: … =>
