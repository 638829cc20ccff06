"""The checked spec: every name resolved, every expression typed, every `set` and `amend` applied."""
