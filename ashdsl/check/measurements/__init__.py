"""Checks what a spec declares to be measured: studies, metrics, sweeps and variants."""
