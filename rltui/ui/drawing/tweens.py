"""Shapes for a motion. Each takes a share of the time, from 0 to 1."""


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def phase(share: float, begin: float, end: float) -> float:
    """From 0 to 1 over one stretch of the time: 0 before it, and 1 after."""
    return min(max((share - begin) / (end - begin), 0), 1)


def ease(share: float) -> float:
    """Starts fast and settles, so that a key seems answered at once."""
    return 1 - (1 - share) ** 3


def arc(share: float) -> float:
    """Up to 1 and down again, like something thrown."""
    return 4 * share * (1 - share)
