"""Checks expressions and statements: their names and types, and the effects that each has."""
