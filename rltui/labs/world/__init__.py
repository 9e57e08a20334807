"""What `grid`, `mdp` and `qlearn` share: a world, its settings, its editor and its report."""
