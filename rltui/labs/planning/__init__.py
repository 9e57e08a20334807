"""Planning on any world, for the labs `grid` and `mdp`."""
