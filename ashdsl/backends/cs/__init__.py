"""`Kernel.cs`, and what compiles and serves it."""
