"""A world's true values and best actions, by which sweeps and agents are measured."""

from rltui.numerics.truth.endless import Cause
from rltui.numerics.truth.solve import Solution, Worth, true_solution, true_values
from rltui.numerics.truth.ties import best_actions

__all__ = ["Cause", "Solution", "Worth", "best_actions", "true_solution", "true_values"]
