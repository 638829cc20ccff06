"""The values of tunables, and the order in which they follow one another."""
