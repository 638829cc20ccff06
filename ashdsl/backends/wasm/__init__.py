"""The WebAssembly target, on which studies run."""
