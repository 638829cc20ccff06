"""Reads designs from CSV files and workbooks, as the declarations that one could have written."""
