"""The prototype: one page that plays any spec."""
