"""A constant step size, for machines that change: Sutton and Barto, section 2.5.

It is a way to learn, not a way to choose, so it goes with any agent that keeps estimates.
"""


def step_toward(estimate: float, reward: float, alpha: float) -> float:
    """Go a share α of the way. All that came before fades by 1 − α."""
    return estimate + alpha * (reward - estimate)
