"""What every kernel does besides the rules, written once: zones, dice, words, tunables, saves and studies.

These files are never run. `link/translate.py` turns them into IR, and says which part of Python they may use.
"""
