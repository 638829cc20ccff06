"""Finds a spec's texts, and reads and writes their translations."""
