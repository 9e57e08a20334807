"""What a diagram shows of a world, before anything has a place: boxes, forks and arrows."""

from typing import NamedTuple

from rltui.common.language import tr
from rltui.rl.mdp import outcomes
from rltui.ui.views.states.depiction import actions_of, is_terminal
from rltui.worlds.world import World

END = -1
"""The box for outcomes that end the episode though their next state isn't terminal."""
LEAST_BUNDLED = 4


class Arrow(NamedTuple):
    """One outcome."""

    target: int
    next_state: int
    reward: float
    chance_text: str
    reward_text: str

    @property
    def label(self) -> str:
        return f"{self.chance_text} {self.reward_text}".strip()


class Fork(NamedTuple):
    """An action and its outcomes; or many actions, if their outcomes are all the same."""

    state: int
    actions: tuple[int, ...]
    name: str
    arrows: tuple[Arrow, ...]


class Graph(NamedTuple):
    boxes: tuple[int, ...]
    names: tuple[str, ...]
    """By box, and so END's is the last."""
    forks: tuple[Fork, ...]


def graph_of(world: World, shows_odds: bool) -> Graph:
    states = range(len(world.states))
    forks = tuple(fork for state in states for fork in _forks(world, state, shows_odds))
    ends = [END] if any(arrow.target == END for fork in forks for arrow in fork.arrows) else []
    boxes = (*states, *ends)
    return Graph(boxes, tuple(name_of(world, box) for box in boxes), forks)


def name_of(world: World, box: int) -> str:
    return tr("end") if box == END else world.states[box]


def arrow_of(world: World, outcome: int, shows_odds: bool) -> Arrow:
    """A sure outcome's label leaves out its chance, and any other's a reward of 0."""
    mdp = world.mdp
    next_state, reward = int(mdp.next_state[outcome]), float(mdp.reward[outcome])
    cut_off = mdp.terminated[outcome] and not is_terminal(world, next_state)
    chance = _percent(float(mdp.chance[outcome]))
    paid = f"{world.shown(reward):+.6g}" if reward else "" if chance else "0"
    texts = (chance, paid) if shows_odds else ("", "")
    return Arrow(END if cut_off else next_state, next_state, reward, *texts)


def _percent(chance: float) -> str:
    if chance > 1 - 1e-12:
        return ""
    if chance < 0.001:
        return "<0.1%"
    return ">99.9%" if chance > 0.999 else f"{100 * chance:.1f}".removesuffix(".0") + "%"


def _forks(world: World, state: int, shows_odds: bool) -> list[Fork]:
    alike: dict[tuple[Arrow, ...], list[int]] = {}
    for action in actions_of(world, state):
        arrows = (arrow_of(world, each, shows_odds) for each in outcomes(world.mdp, state, action))
        alike.setdefault(tuple(arrows), []).append(action)
    forks = []
    for same, actions in alike.items():
        if len(actions) >= LEAST_BUNDLED:
            name = tr("{count:,} actions", count=len(actions))
            forks.append(Fork(state, tuple(actions), name, same))
        else:
            forks += [Fork(state, (action,), world.actions[action], same) for action in actions]
    return forks
