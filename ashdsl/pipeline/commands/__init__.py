"""What each other command does, for the command line and for `ashdsl.load` alike."""
