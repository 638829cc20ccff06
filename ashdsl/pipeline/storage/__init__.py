"""The files that a project keeps, on disk and in git."""
