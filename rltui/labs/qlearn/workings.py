"""Where each kind of learner got its target from. Numbers have the scene's sign."""

from typing import NamedTuple

import numpy as np

from rltui.labs.qlearn.arithmetic import Arithmetic
from rltui.labs.qlearn.listener import Listener, QUpdate, notes_of
from rltui.rl.agents.double_q import DoubleQ
from rltui.rl.agents.dyna_q import DynaQ
from rltui.rl.agents.expected_sarsa import ExpectedSarsa
from rltui.rl.agents.monte_carlo import MonteCarlo
from rltui.rl.agents.n_step_sarsa import NStepSarsa
from rltui.rl.agents.sarsa import Sarsa
from rltui.rl.agents.tabular import TabularAgent
from rltui.rl.choosing import epsilon_greedy_chances
from rltui.worlds.world import World

MOST_TERMS = 4


class NextMove(NamedTuple):
    """SARSA's second A."""

    action: int | None
    """None if the episode has terminated."""


class Term(NamedTuple):
    actions: tuple[int, ...]
    chance: float
    q: float
    """Their mean."""


class Average(NamedTuple):
    """Expected SARSA's. Of many actions, the favourites make one term and the rest another."""

    terms: list[Term]


class TwoTables(NamedTuple):
    picker: int
    picked: int | None
    next_q: dict[int, tuple[float, float]]
    """By the next state's action: what each table says. Empty if the episode has terminated."""


class Trail(NamedTuple):
    """The last steps that Monte Carlo or n-step SARSA had noted, this move included."""

    states: list[int]
    """One more than the steps: it ends where this move did."""
    rewards: list[float]
    ahead: float
    """What follows the last reward: a guess, an exit's prize, or 0."""
    next_action: int | None
    """The one whose Q-value that guess is, for n-step SARSA."""
    waiting: int
    """How many steps still have no update."""
    backward: bool
    """Whether its updates begin with the last step, as Monte Carlo's do."""

    def step_of(self, update: int) -> int:
        return len(self.rewards) - 1 - update if self.backward else update


class Dream(NamedTuple):
    update: QUpdate
    next_state: int
    """As the model has it."""

    @property
    def change(self) -> float:
        return abs(self.update.new - self.update.old)


class Dreams(NamedTuple):
    """Dyna's imagined moves, in order."""

    moves: list[Dream]

    def most_telling(self, count: int) -> list[int]:
        """The places of those that brought most news, or else came last. No two share a state."""
        moves = self.moves
        greatest = max((dream.change for dream in moves), default=0)

        def rank(place: int) -> tuple[bool, float]:
            change, update = moves[place].change, moves[place].update
            return change == greatest, change and change / max(abs(update.old), abs(update.new))

        ranked = sorted(range(len(moves)), key=rank)
        kept = set({moves[place].update.state: place for place in ranked}.values())
        return [place for place in reversed(ranked) if place in kept][:count]


Workings = NextMove | Average | TwoTables | Trail | Dreams | None


def workings_of(world: World, agent: TabularAgent, heard: Listener, last: Arithmetic) -> Workings:
    """None for Q-learning, and for any other agent whose reward and target tell it all."""
    over = bool(world.played.terminated[last.outcome])
    next_action = None if over or heard.next_action < 0 else int(heard.next_action)
    if isinstance(agent, MonteCarlo | NStepSarsa):
        return _trail(world, agent, heard, last, next_action)
    if isinstance(agent, DynaQ):
        leads_to = agent.next_state.item
        return Dreams([Dream(each, leads_to(*each[:2])) for each in last.updates[1:]])
    if isinstance(agent, Sarsa):
        return NextMove(next_action)
    if heard.next_q is None:
        return None
    actions = [] if over else np.flatnonzero(world.played.allowed[last.next_state]).tolist()
    if isinstance(agent, DoubleQ):
        first, second = world.shown(heard.next_q).tolist()
        return TwoTables(agent.picker, next_action, {a: (first[a], second[a]) for a in actions})
    if isinstance(agent, ExpectedSarsa):
        return Average(_terms(world, heard, actions) if actions else [])
    return None


def _terms(world: World, heard: Listener, actions: list[int]) -> list[Term]:
    assert heard.next_q is not None
    q = heard.next_q[0, actions]
    chances, best = epsilon_greedy_chances(q, heard.epsilon), q == q.max()
    groups = np.eye(len(q), dtype=bool) if len(q) <= MOST_TERMS else np.array([best, ~best])
    return [
        Term(
            tuple(np.compress(group, actions).tolist()),
            float(chances[group].sum()),
            world.shown(float(q[group].mean())),
        )
        for group in groups
        if group.any()
    ]


def _trail(
    world: World,
    agent: MonteCarlo | NStepSarsa,
    heard: Listener,
    last: Arithmetic,
    next_action: int | None,
) -> Trail:
    states = [*(int(state) for state, _, _ in heard.earlier), last.state, last.next_state]
    rewards = [*(world.shown(float(reward)) for _, _, reward in heard.earlier), last.reward]
    # On a map, the agent is paid γ × an exit's prize as it arrives.
    paid, gamma = world.shown(float(world.played.reward[last.outcome])), world.mdp.gamma
    ahead = world.shown(float(agent.ahead)) + ((paid - last.reward) / gamma if gamma else 0)
    backward = isinstance(agent, MonteCarlo)
    return Trail(states, rewards, ahead, next_action, len(notes_of(agent)), backward)
