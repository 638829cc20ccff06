"""Checks what a spec declares to be measured: studies, tests, metrics, sweeps, rounds and variants."""
