"""The targets. Each is a printer of the IR, a template and a runtime."""
