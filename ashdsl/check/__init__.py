"""From the syntax tree to the model. `checker` is the entry, and `passes` gives the order of the work."""
