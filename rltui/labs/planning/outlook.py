"""What one frame's values say of the actions."""

from functools import cached_property

import numpy as np

from rltui.labs.planning.frames import Frame
from rltui.labs.planning.rounds import Rounds
from rltui.numerics.model import model_of
from rltui.numerics.truth import Solution, best_actions
from rltui.numerics.truth.endless import is_endless
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP


class Outlook:
    def __init__(
        self, mdp: MDP, frame: Frame, truth: Solution | None = None, rounds: Rounds | None = None
    ) -> None:
        self.mdp, self.frame, self.truth, self._rounds = mdp, frame, truth, rounds
        self._policy = rounds.policy_of(frame) if rounds else None

    def work_out(self) -> object:
        return self.q, self.best, self.arrows, self.improved

    @cached_property
    def improved(self) -> Ints | None:
        """What policy iteration's next step makes of its policy, if that is an improvement."""
        due = self.frame.number % 2 and not self.frame.arrived
        return self._rounds.improvement(self.frame) if self._rounds and due else None

    @cached_property
    def doomed(self) -> Bools | None:
        """Actions that risk an endless loss, once the values no longer show it by sinking."""
        if not self.truth or (self._policy is None and not self.frame.arrived):
            return None
        if not (endless := is_endless(self.truth.causes)).any():
            return None
        model = model_of(self.mdp)
        return model.marked(model.leading_to(endless) & ~endless[model.state])

    @cached_property
    def q(self) -> Floats:
        model = model_of(self.mdp)
        q = model.table(model.q(self.frame.values))
        return q if self.doomed is None else np.where(self.doomed, -np.inf, q)

    @cached_property
    def best(self) -> Bools:
        if not (self.truth and self.frame.arrived):
            return best_actions(self.q)
        if not self.truth.causes.any():
            return self.truth.best
        return np.where(self.truth.causes[:, None] > 0, best_actions(self.q), self.truth.best)

    @cached_property
    def arrows(self) -> Bools:
        if self._policy is None or not self.truth:
            return self.best if self.frame.number else np.zeros_like(self.mdp.allowed)
        chosen: Bools = self._policy[:, None] == np.arange(self.mdp.allowed.shape[1])
        chosen[self.truth.causes > 0] = False
        return chosen
