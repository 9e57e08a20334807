"""The return: rewards added up, each worth γ times the one before."""

Step = tuple[int, int, float]
"""A state, the action taken there, and the reward that it brought."""


def discounted_return(steps: list[Step], ahead: float, gamma: float) -> float:
    """The rewards of these steps, and then a guess at whatever lies ahead of them."""
    earned = ahead
    for place in reversed(range(len(steps))):
        _, _, reward = steps[place]
        earned = reward + gamma * earned
    return earned
