"""Benchmarks, simulations and the trainer. Not shipped."""
