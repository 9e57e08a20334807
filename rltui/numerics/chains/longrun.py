"""What a Markov chain does in the long run.

Chances come from Grassmann-Taksar-Heyman elimination, which never subtracts, so the rarest
transition keeps its digits. It works on logarithms, so a run of rare ones can't round to zero.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rltui.numerics.chains.powers import squared
from rltui.rl.arrays import Floats, Ints


class LongRun(NamedTuple):
    classes: list[Ints]
    """The closed classes: groups of states that, once entered, are never left."""
    stationary: list[Floats]
    periods: list[int]
    average: Floats
    """The share of time spent in each state, from the start."""
    settles: bool
    """Whether the distribution itself tends to `average`."""
    steps_to_absorb: Floats | None
    reached: list[bool]
    """Whether each class can be reached from the start, however rarely."""


def long_run(matrix: Floats, start: Floats) -> LongRun:
    classes = closed_classes(matrix)
    vectors = [np.zeros(len(matrix)) for _ in classes]
    phases = []
    for members, vector in zip(classes, vectors, strict=True):
        inner = matrix[np.ix_(members, members)]
        vector[members] = stationary(inner)
        phases.append(cycle_phases(inner))
    ending_in, steps = absorption(matrix, classes)
    periods = [int(phase.max()) + 1 for phase in phases]
    late = _once_inside(start, matrix, classes) if max(periods) > 1 else start
    # A cycle stands still only if each of its phases holds the same chance.
    settles = all(
        np.ptp(np.bincount(phase, late[members])) < 1e-12
        for members, phase in zip(classes, phases, strict=True)
    )
    absorbing = all(len(members) == 1 for members in classes)
    average = start @ ending_in @ np.array(vectors)
    in_reach = reachable(matrix)[start > 0]
    reached = [bool(in_reach[:, members].any()) for members in classes]
    return LongRun(
        classes, vectors, periods, average, settles, steps if absorbing else None, reached
    )


def reachable(matrix: Floats) -> NDArray[np.bool_]:
    """Whether there is any path from each state to each state."""
    reaches = (matrix > 0) | np.eye(len(matrix), dtype=bool)
    for _ in range(len(matrix).bit_length()):
        reaches = reaches.astype(np.float32) @ reaches.astype(np.float32) > 0
    return reaches


def closed_classes(matrix: Floats) -> list[Ints]:
    reaches = reachable(matrix)
    always_returns = (reaches <= reaches.T).all(axis=1)
    leaders = sorted(set(reaches[always_returns].argmax(axis=1)))
    return [np.flatnonzero(reaches[leader]) for leader in leaders]


def cycle_phases(matrix: Floats) -> Ints:
    """Each state's place in its class's cycle: all 0 if the period is 1."""
    depth = np.full(len(matrix), -1)
    frontier = np.arange(len(matrix)) == 0
    while frontier.any():
        depth[frontier] = depth.max() + 1
        frontier = matrix[frontier].any(axis=0) & (depth < 0)
    source, target = np.nonzero(matrix)
    phases: Ints = depth % np.gcd.reduce(depth[source] + 1 - depth[target])
    return phases


def stationary(matrix: Floats) -> Floats:
    """The S with S·T = S, for a chain that is one closed class."""
    logs = _log(matrix)
    leaving = _eliminate(logs, keep=1)
    weight = np.zeros(len(matrix))
    for state in range(1, len(matrix)):
        weight[state] = np.logaddexp.reduce(weight[:state] + logs[:state, state]) - leaving[state]
    weights: Floats = np.exp(weight - weight.max())
    weights /= weights.sum()
    return weights


def absorption(matrix: Floats, classes: list[Ints]) -> tuple[Floats, Floats]:
    """From each state: the chance of ending in each class, and the expected steps to get there."""
    ending_in, steps = np.zeros((len(matrix), len(classes))), np.zeros(len(matrix))
    for number, members in enumerate(classes):
        ending_in[members, number] = 1
    passing, kept = np.flatnonzero(~ending_in.any(axis=1)), len(classes)
    # Each class shrinks to one state, listed first. A last column carries the time taken.
    rows = matrix[passing]
    merged = np.hstack([rows @ ending_in, rows[:, passing], np.ones((len(passing), 1))])
    logs = _log(np.vstack([np.zeros((kept, merged.shape[1])), merged]))
    leaving = _eliminate(logs, keep=kept)
    chance, time = np.eye(len(logs), kept), np.full(len(logs), -np.inf)
    for state in range(kept, len(logs)):
        onward = logs[state, :state] - leaving[state]
        chance[state] = np.exp(onward) @ chance[:state]
        here = logs[state, -1] - leaving[state]
        time[state] = np.logaddexp.reduce(onward + time[:state], initial=here)
    with np.errstate(over="ignore"):
        ending_in[passing], steps[passing] = chance[kept:], np.exp(time[kept:])
    return ending_in, steps


def _log(matrix: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return np.log(matrix)


def _eliminate(logs: Floats, keep: int) -> Floats:
    """Fold the last states into the others, one by one. Returns each one's chance of leaving."""
    size = len(logs)
    leaving = np.zeros(size)
    for state in reversed(range(keep, size)):
        leaving[state] = np.logaddexp.reduce(logs[state, :state])
        arriving = logs[:state, state, None] - leaving[state]
        for columns in (slice(state), slice(size, None)):
            block = logs[:state, columns]
            np.logaddexp(block, arriving + logs[state, columns], out=block)
    return leaving


def _once_inside(start: Floats, matrix: Floats, classes: list[Ints]) -> Floats:
    """The distribution at some step so late that all of it is in the closed classes."""
    inside = np.concatenate(classes)
    for _ in range(1100):  # 2¹¹⁰⁰ steps outlast the rarest chance that a float can hold
        if np.delete(start, inside).sum() < 1e-15:
            break
        start, matrix = start @ matrix, squared(matrix)
    return start
