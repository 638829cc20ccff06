"""Joins a program with the library, and with the code that follows from its schema."""
