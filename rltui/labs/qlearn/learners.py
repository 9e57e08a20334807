"""Agents that learn a world by moving in it. They see rewards and squares, never the model."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

import numpy as np

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.curves import last_tenth
from rltui.labs.settings import COUNTS, Knob, check_limit
from rltui.labs.world.settings import MapSettings, Method
from rltui.rl import td
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.chance import new_keys, roll_number, ties
from rltui.rl.oldmdp import World, go
from rltui.rl.policies import as_chances
from rltui.rl.routes import moves_to_exit
from rltui.worlds.maps.layout import parse_map

Learner = Literal["q-learning", "sarsa"]
LEARNERS: dict[Learner, str] = {"q-learning": phrase("Q-learning"), "sarsa": phrase("SARSA")}
ROLLS_PER_MOVE = 6
BLOCK = 32


class QLearnSettings(MapSettings, frozen=True):
    learner: Annotated[
        Learner,
        Knob(
            phrase("learner"),
            phrase("Q-learning learns the best policy's values; SARSA those of its own."),
            names=LEARNERS,
        ),
    ] = "q-learning"
    alpha: Annotated[
        float, Knob(phrase("α step size"), phrase("How far one move shifts a Q-value."), 0, 1, 0.05)
    ] = 0.5
    epsilon: Annotated[
        float,
        Knob(
            phrase("ε exploring"), phrase("The chance of a random move."), 0, 1, 0.05, chance=True
        ),
    ] = 0.2
    shrink_alpha: Annotated[
        bool,
        Knob(
            phrase("shrinking α"),
            phrase("α shrinks for moves tried often, so that slips average out."),
        ),
    ] = False
    random_starts: Annotated[
        bool, Knob(phrase("random starts"), phrase("Begin each episode on any floor square."))
    ] = False
    episodes: Annotated[
        int,
        Knob(phrase("episodes"), phrase("How many episodes End runs to."), 1, 10**6, stops=COUNTS),
    ] = 500
    most_moves: Annotated[
        int,
        Knob(
            phrase("most moves"),
            phrase("An episode is cut off after this many moves."),
            1,
            10**5,
            in_pane=False,
        ),
    ] = 200
    runs: Annotated[
        int,
        Knob(
            phrase("runs"), phrase("How many agents `rltui run` trains."), 1, 10**4, in_pane=False
        ),
    ] = 1
    method: Annotated[
        Method,
        Knob(
            phrase("method"),
            phrase("Unused here; accepted so that grid scenes open."),
            in_pane=False,
        ),
    ] = "value"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_limit("runs × episodes", self.runs * self.episodes, 10**7)
        check_limit("runs × squares", self.runs * parse_map(self.map).walls.size, 4 * 10**6)


class Update(NamedTuple):
    """One move and its arithmetic, for each run."""

    state: Ints
    move: Ints
    direction: Ints
    reached: Ints
    reward: Floats
    ahead: Floats
    alpha: Floats | float
    old: Floats
    new: Floats


class Learners:
    """The runs move in step, but each is in an episode of its own."""

    def __init__(
        self,
        world: World,
        start: int,
        settings: QLearnSettings,
        runs: int,
        rng: np.random.Generator,
    ) -> None:
        self.world, self.start, self.settings = world, start, settings
        # An exit's row holds what it pays. It is read only on arriving there, which reveals it.
        prizes = np.where(world.exits, world.payout[0], 0.0)
        self._q = np.tile(world.sign * prizes[:, None], (runs, 4))
        """(run and state, move), signed so that more is always better."""
        self._updates = np.zeros(self._q.shape, dtype=np.int32)
        self._first_row = np.arange(runs) * world.size
        self._floor = np.flatnonzero(~world.exits[:-1])
        self._tapes = new_keys(runs, rng)
        self._rolls = np.empty((0, ROLLS_PER_MOVE, runs))
        self.ticks = 0
        self.state: Ints = np.full(runs, start)
        self._intent: Ints | None = None
        self.moves, self.episodes = np.zeros((2, runs), dtype=np.intp)
        self._earned, self._weight = np.zeros(runs), np.ones(runs)
        self.returns = np.zeros((runs, settings.episodes))
        self.cut_short = np.zeros(runs, dtype=np.intp)
        """Episodes that ran out of moves before an exit."""
        self.last: Update | None = None

    @property
    def q(self) -> Floats:
        """The first run's table, (move, state)."""
        table: Floats = self.world.sign * self._q[: self.world.size].T + 0.0
        return table

    @property
    def every_value(self) -> Floats:
        """(run, state)."""
        best: Floats = self.world.sign * self._q.max(axis=1).reshape(-1, self.world.size) + 0.0
        return best

    @property
    def values(self) -> Floats:
        first: Floats = self.every_value[0]
        return first

    @property
    def policy(self) -> Ints:
        best: Ints = self._q[: self.world.size].argmax(axis=1)
        return best

    @property
    def favourites(self) -> Bools:
        """The moves that the first run would choose among, (move, state)."""
        return ties(self._q[: self.world.size]).T

    @property
    def tried(self) -> Ints:
        return self._updates[: self.world.size].T.astype(np.intp)

    @property
    def done(self) -> bool:
        return bool(self.episodes.min() >= self.returns.shape[1])

    @property
    def share_cut_short(self) -> float:
        return float(self.cut_short.sum() / max(self.episodes.sum(), 1))

    @cached_property
    def stranded(self) -> Bools:
        """Once done: where the first run's policy reaches no exit, not even by slipping."""
        never = moves_to_exit(self.world, as_chances(self.policy) > 0) < 0
        return np.append(never[:-1], False)

    @property
    def final_returns(self) -> Floats:
        means: Floats = self.returns[:, -last_tenth(self.returns.shape[1]) :].mean(axis=1)
        return means

    def learn_all(self) -> Work[None]:
        while (slowest := self.episodes.min()) < self.returns.shape[1]:
            self.move()
            yield slowest / self.returns.shape[1]

    def move(self, steered: Ints | None = None) -> None:
        world, settings, state, rolls = self.world, self.settings, self.state, self._next_rolls()
        move = self._intent if steered is None else steered
        if move is None:
            move = self._choose(state, rolls[:2])
        direction, reached, reward = go(world, state, move, rolls[2])
        next_q = self._rows(reached)
        if settings.learner == "sarsa":
            self._intent = td.explore_or_exploit(next_q, settings.epsilon, rolls[3], rolls[4])
            ahead = td.sarsa_ahead(next_q, self._intent)
        else:
            self._intent, ahead = None, td.q_learning_ahead(next_q)
        cell = (self._first_row + state, move)
        old, updates = self._q[cell], self._updates[cell]
        alpha = td.shrunk(settings.alpha, updates) if settings.shrink_alpha else settings.alpha
        new = td.q_update(old, world.sign * reward, ahead, alpha, world.gamma)
        if len(state) > 1:  # a run that has had its episodes waits, unchanged, for the others
            new = np.where(self.episodes < self.returns.shape[1], new, old)
        self._q[cell], self._updates[cell] = new, updates + 1
        self.last = Update(state, move, direction, reached, reward, ahead, alpha, old, new)
        self._earned += self._weight * reward
        self._weight *= world.gamma
        self.moves += 1
        self.state = reached.copy()
        over = world.exits[reached] | world.exits[state] | (self.moves >= settings.most_moves)
        if over.any():
            runs = np.flatnonzero(over)
            self._end_episodes(runs, world.exits[reached[runs]] | world.exits[state[runs]], rolls)

    def _rows(self, state: Ints) -> Floats:
        """Column-major, because numpy compares along a short row far quicker that way."""
        return np.asfortranarray(self._q.take(self._first_row + state, axis=0))

    def _choose(self, state: Ints, rolls: Floats) -> Ints:
        q = self._rows(state)
        return td.explore_or_exploit(q, self.settings.epsilon, rolls[0], rolls[1])

    def _end_episodes(self, runs: Ints, at_exit: Bools, rolls: Floats) -> None:
        world, last = self.world, self.state[runs]
        prize = self._weight[runs] * world.exits[last] * world.payout[0, last]
        counted = self.episodes[runs] < self.returns.shape[1]
        kept = runs[counted]
        self.returns[kept, self.episodes[kept]] = (self._earned[runs] + prize)[counted]
        self.episodes[kept] += 1
        self.cut_short[kept] += ~at_exit[counted]
        self.moves[runs], self._earned[runs], self._weight[runs] = 0, 0, 1
        self.state[runs] = self.start
        if self.settings.random_starts and len(self._floor):
            self.state[runs] = self._floor[(rolls[5, runs] * len(self._floor)).astype(np.intp)]
        if self._intent is not None:
            self._intent[runs] = self._choose(self.state, rolls[:2])[runs]

    def _next_rolls(self) -> Floats:
        """Each run reads its own tape, so the first is the same however many there are."""
        if self.ticks % BLOCK == 0:
            positions = ROLLS_PER_MOVE * self.ticks + np.arange(ROLLS_PER_MOVE * BLOCK)
            rolls = roll_number(self._tapes, positions[:, None])
            self._rolls = rolls.reshape(BLOCK, ROLLS_PER_MOVE, -1)
        self.ticks += 1
        row: Floats = self._rolls[(self.ticks - 1) % BLOCK]
        return row
