"""A finite Markov decision process. States and actions are numbers, counted from 0."""

from dataclasses import dataclass

from rltui.rl.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class MDP:
    """The outcomes of every action in every state stand in one long list."""

    allowed: Bools
    """By state and action. A state that allows no action is terminal."""
    first: Ints
    """By state and action: where its outcomes begin in the list."""
    count: Ints
    """By state and action: how many outcomes it has."""

    chance: Floats
    """By outcome, as are the next three. Every chance is above 0."""
    next_state: Ints
    reward: Floats
    terminated: Bools
    """Nothing follows such an outcome, whatever its next state."""

    start: Floats
    """By state: the chance that an episode begins there."""
    gamma: float


def outcomes(mdp: MDP, state: int, action: int) -> range:
    """The places in the list of all that this action may lead to."""
    first = mdp.first[state, action]
    return range(first, first + mdp.count[state, action])
