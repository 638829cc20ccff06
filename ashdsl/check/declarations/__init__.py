"""Checks what a spec declares to be played: pieces, games, journeys, loops and policies."""
