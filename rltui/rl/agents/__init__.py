"""One short file for each algorithm. `rl/loop.py` says what an agent is."""
