"""`build` and `verify`: tests, parity, metrics and the generated files."""
