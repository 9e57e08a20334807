"""What a Markov chain does far ahead, and quick ways to get there."""
