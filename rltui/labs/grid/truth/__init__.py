"""A world's true values and best moves, by which sweeps and agents are measured.

These are numerics, which nobody learns from. Inside this package, more reward is always better.
"""
