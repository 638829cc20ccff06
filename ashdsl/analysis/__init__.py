"""Metrics, classification, sweeps, rounds and reviews."""
