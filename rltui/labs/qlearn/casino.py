"""The world of Sutton and Barto's example 6.7, as a fork between home and a casino."""

from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from rltui.common.language import tr
from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.qlearn.pupil import Pupil
from rltui.rl.arrays import Floats
from rltui.rl.mdp import outcomes
from rltui.worlds.world import World

FORK, FLOOR = 0, 1
LEFT, RIGHT = 0, 1
BETS = range(2, 12)
ACTIONS = ("left", "right", *(f"bet {bet - 1}" for bet in BETS))
RECENT = 20
"""The chart's share is of so many trips."""
Count = TypeVar("Count", float, Floats)


class Casino(NamedTuple):
    truths: tuple[float, ...]
    """By machine: what it pays on average."""
    door: float
    """What going left is truly worth. Going right is worth 0."""


class Twin(NamedTuple):
    """A learner of another kind, to set beside the one on screen."""

    learner: str
    pupil: Pupil


@lru_cache(maxsize=2)
def casino_in(world: World) -> Casino | None:
    """It is known by its actions and its shape, so a copy with other payouts is one too."""
    mdp = world.mdp
    if len(world.states) != 3 or tuple(world.actions) != ACTIONS or world.seeks_least:
        return None
    allowed = [np.flatnonzero(row).tolist() for row in mdp.allowed]
    if allowed != [[LEFT, RIGHT], list(BETS), []] or mdp.start[FORK] != 1:
        return None
    enter, leave = mdp.first[FORK, [LEFT, RIGHT]]
    goes_on = np.flatnonzero(~mdp.terminated).tolist()
    if goes_on != [enter] or mdp.next_state[enter] != FLOOR:
        return None
    if mdp.count[FORK].sum() > 2 or mdp.reward[enter] or mdp.reward[leave]:
        return None
    paid = mdp.chance * mdp.reward
    truths = tuple(float(paid[outcomes(mdp, FLOOR, bet)].sum()) for bet in BETS)
    return Casino(truths, mdp.gamma * max(truths))


def share_left_of(trips: Count, moves: Count) -> Count:
    """A trip to the casino takes two moves, and a trip home takes one."""
    return (moves - trips) / trips


def share_left(pupil: Pupil) -> float | None:
    """Of the trips that are over."""
    env = pupil.env
    return share_left_of(env.episodes, int(env.moves - env.length)) if env.episodes else None


def going_left(moves: Chart) -> Chart:
    """From a race's moves in each trip."""
    each = np.ones(1)
    lines = [line._replace(y=share_left_of(each, np.asarray(line.y))) for line in moves.series]
    return Chart(moves.x, Axis(tr("Trips that go left"), 0, 1, share=True), lines)


def trips_chart(pupil: Pupil, learner: str, twin: Twin | None, casino: Casino) -> Chart:
    lines = [_trips(learner, pupil, 0), *([_trips(*twin, 1)] if twin else [])]
    exploring = pupil.agent.dials.epsilon / 2
    guides = [Guide(tr("by ε alone"), exploring)] if casino.door < 0 else []
    up = Axis(tr("Left, of the last {count} trips", count=RECENT), 0, 1, share=True)
    return Chart(Axis(tr("episode"), 0, pupil.episodes, whole=True), up, lines, guides)


def _trips(learner: str, pupil: Pupil, colour: int) -> Series:
    score = pupil.score
    ends = score.ends[: score.points + 1]
    moves = np.append(0, (score.lengths.sums[: score.points] * np.diff(ends)).cumsum())
    since = np.maximum(ends.searchsorted(ends[1:] - RECENT, "right") - 1, 0)
    shares = share_left_of((ends[1:] - ends[since]).astype(float), moves[1:] - moves[since])
    return Series(learner, tr(LEARNERS[learner].label), ends[1:], shares, colour=colour)
