"""Checks expressions and statements: names, types and effects."""
