"""Keeping an average up to date, without keeping the numbers."""


def running_mean(mean: float, count: int, reward: float) -> float:
    """The average after one more reward, from the old average and count."""
    return (count * mean + reward) / (count + 1)
