"""Learn reinforcement learning by playing it, in your terminal."""

__version__ = "0.1.0"
