"""What builds an MDP: a map, a table of transitions, or one of Gymnasium's tables."""
