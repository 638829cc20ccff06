"""The words of ashdsl itself, in English and Chinese."""
