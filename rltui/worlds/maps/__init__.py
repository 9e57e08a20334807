"""A world drawn as a map: its text, its squares, and the MDP that they make."""
