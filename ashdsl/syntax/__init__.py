"""Text to tree, and the formatter."""
