"""Joins the compiler, the harness and the analyses, and reads and writes files."""
