"""A slow, plain interpreter of the checked model.

Every target is printed from one IR, so a mistake in lowering is the same in all of them. This interpreter
shares nothing with them past the checker, not even the limits' constants.
"""
