"""Gathers the declarations of a spec's files, and applies `amend` to them."""
