"""The blocks `table` and `help`."""
