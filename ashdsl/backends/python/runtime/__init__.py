"""The hand-written part of `sim.py`. The printer joins these files, less their imports."""
