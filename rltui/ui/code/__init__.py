"""The parts of the code page: its text, the values under a line, and the replay of a step."""
