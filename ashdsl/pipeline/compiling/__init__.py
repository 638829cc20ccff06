"""From a spec's files to its kernels."""
