"""Runs kernels, given as text, on worker processes. It knows nothing of the compiler."""
