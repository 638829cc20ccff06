"""`sim.py`."""
