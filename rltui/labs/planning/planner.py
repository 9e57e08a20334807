"""The three planning methods, one visible step at a time. Tables are by state and action."""

from functools import cached_property, partial
from typing import Literal

import numpy as np

from rltui.common.work import Work
from rltui.labs.planning.frames import Frame, lines_per_sweep, without_blocking
from rltui.labs.planning.outlook import Outlook
from rltui.labs.planning.rounds import Rounds
from rltui.labs.planning.sweeping import AT_ONCE, Sweeping
from rltui.labs.timeline import Frames
from rltui.labs.tracing.tracer import follow_only, stops_wanted
from rltui.numerics.policies import policy_solver
from rltui.numerics.truth import Solution, true_solution
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP
from rltui.rl.planning import q_value

Method = Literal["value", "policy", "random"]
DIVERGING_SWEEPS = 20
CODE = {"value": "ValueIteration", "policy": "PolicyIteration", "random": "RandomWalker"}


class Planner:
    def __init__(
        self,
        mdp: MDP,
        method: Method,
        in_place: bool = False,
        watch_policy: bool = True,
        naive: bool = False,
    ) -> None:
        """Without `watch_policy`, as for a report, the arrows aren't worked out at each step.

        If `naive`, policy iteration begins with each state's first action.
        """
        self.mdp, self.method, self.in_place = mdp, method, in_place
        self.by_rounds = method == "policy"
        """Whether it evaluates and improves by turns. The other methods sweep."""
        self.at_random = method == "random"
        zeros = np.zeros(len(mdp.allowed))
        self.timeline = Frames(Frame(zeros, zeros), self._replayed)
        self.truth: Solution | None = None
        self.valueless: Bools = np.zeros(len(zeros), dtype=bool)
        self.diverges = False
        self.changes: list[float] = []
        self.values: Floats = zeros
        """As on the board, where a sweep may be half done."""
        self.states_done = 0
        """How far that sweep has got. Terminal states don't count."""
        self._sweeping = Sweeping(mdp, self.at_random, in_place)
        self._rounds: Rounds | None = None
        self._naive, self._watched = naive, watch_policy
        self._watch_policy = watch_policy and method == "value"
        self._last_wrong_policy = 0
        self._hurried = False
        self._outlook: Outlook | None = None

    def code(self) -> list[str]:
        name = f"planning.{self._rounds.code if self._rounds else CODE[self.method]}"
        return [name, f"{name}.__init__"]

    @property
    def frame(self) -> Frame:
        return self.timeline.now

    @property
    def settled(self) -> bool:
        return self.frame.arrived and not self.diverges

    @property
    def at_end(self) -> bool:
        """Values without a limit can be swept for ever, but not evaluated."""
        return self.frame.arrived if self.by_rounds else self.settled

    @property
    def sweeps(self) -> int:
        """For policy iteration, evaluations."""
        return (self.frame.number + 1) // 2 if self.by_rounds else self.frame.number

    @property
    def policy_settled_at(self) -> int | None:
        """The sweep from which every arrow was a truly best action, if the sweeps got that far."""
        swept = self.frame.number - self.frame.shortcut
        known = self._watch_policy and self.settled and self._last_wrong_policy < swept
        return self._last_wrong_policy + 1 if known else None

    @cached_property
    def turns(self) -> Ints:
        """The states that a sweep backs up, in order."""
        return np.flatnonzero(self.mdp.allowed.any(axis=1))

    @property
    def upcoming(self) -> int:
        """The state whose turn it is."""
        return int(self.turns[self.states_done])

    @property
    def known(self) -> Floats:
        """The values that a backup reads, if it is done now."""
        return self.values if self.in_place else self.frame.values

    def q_values_of(self, state: int) -> Floats:
        """By action, from the `known` values; −∞ where not allowed."""
        q = np.full(self.mdp.allowed.shape[1], -np.inf)
        for action in np.flatnonzero(self.mdp.allowed[state]).tolist():
            q[action] = q_value(self.mdp, self.known, state, action)
        return q if (doomed := self._seen().doomed) is None else np.where(doomed[state], -np.inf, q)

    @property
    def q_values(self) -> Floats:
        """By the `known` values; −∞ where not allowed, or known to risk an endless loss."""
        return self._seen().q

    @property
    def best(self) -> Bools:
        """The best actions by the `known` values; exactly, once those are the true ones."""
        return self._seen().best

    @property
    def arrows(self) -> Bools:
        """The policy to show: policy iteration's own, or else the `best`, once there are values."""
        return self._seen().arrows

    @property
    def improved(self) -> Ints | None:
        """Policy iteration's next policy, if its next step is to improve."""
        return self._seen().improved

    @property
    def just_read(self) -> Bools:
        """The actions whose outcomes the last step read, in the states whose values it moved."""
        frame = self.frame
        moved = abs(frame.values - frame.earlier) > 0
        if self.states_done:
            moved = np.arange(len(moved)) == self.turns[self.states_done - 1]
        elif frame.switches is not None:
            moved[:] = False
        return np.asarray((self.arrows if self.by_rounds else self.mdp.allowed) & moved[:, None])

    def _seen(self) -> Outlook:
        frame, outlook = self.frame, self._outlook
        if self.in_place and self.states_done:
            if outlook and outlook.frame.values is self.values:
                return outlook
            frame = frame._replace(values=self.values)
        if not (outlook and outlook.frame is frame and outlook.truth is self.truth):
            outlook = self._outlook = Outlook(self.mdp, frame, self.truth, self._rounds)
        return outlook

    def _foreseen(self, frame: Frame, truth: Solution | None) -> Work[Outlook]:
        """Worked out beforehand if it is to be drawn, since that mustn't wait."""
        outlook = Outlook(self.mdp, frame, truth, self._rounds)
        if self._watched:
            yield from without_blocking(self.mdp, outlook.work_out)
        return outlook

    def solve(self, guess: Floats | None = None) -> Work[None]:
        if self.truth:
            return
        if self._watched and not self.by_rounds:
            self._sweeping.get_ready()
        truth = yield from true_solution(self.mdp, self.at_random, guess)
        if self.by_rounds:
            solver = yield from policy_solver(self.mdp, truth.causes, self._naive)
            self._rounds = Rounds(self.mdp, solver, truth)
        self._outlook = yield from self._foreseen(self.frame, truth)
        self.truth, self.valueless = truth, np.isnan(truth.values)
        self.diverges = bool(self.valueless.any())
        self._sweeping.true_values = truth.values

    def forward(self) -> Work[None]:
        """One sweep, or the rest of one; or half a round of policy iteration."""
        yield from self.solve()
        if not self.at_end:
            yield from self._go_on(1, hurried=False)

    def forward_watching(self, state: int) -> Work[None]:
        """The same. If a tracer follows, and has no room for every state, it sees this one."""
        if lines_per_sweep(self.mdp) > stops_wanted():
            follow_only(state)
        yield from self.forward()

    def forward_one_state(self) -> Work[None]:
        """The last one completes the sweep. Policy iteration has only whole steps."""
        yield from self.solve()
        if self.by_rounds or self.settled or self.states_done + 1 >= len(self.turns):
            yield from self.forward()
            return
        iteration, state = self._sweeping.iteration(self.frame.values), self.upcoming
        if self.valueless[state] or not self.frame.arrived:
            values = self.values.copy()
            values[state] = iteration.backup(self.known, state)
            self.values = values
        self.states_done += 1

    def back(self) -> Work[None]:
        """One state, or one whole step."""
        if self.states_done:
            self.states_done -= 1
            self.values = np.append(
                self.values[: self.upcoming], self.frame.values[self.upcoming :]
            )
        elif self.timeline.position:
            earlier = yield from self.timeline.previous()
            outlook = yield from self._foreseen(earlier, self.truth)
            yield from self.timeline.back()
            self.values, self._outlook = earlier.values, outlook

    def finish(self) -> Work[None]:
        yield from self.solve()
        while not (self.at_end or (self.frame.arrived and self.frame.number >= DIVERGING_SWEEPS)):
            yield from self._go_on(AT_ONCE, hurried=True)
            yield None
        self.values, self.states_done = self.frame.values, 0

    def conclude(self) -> Work[None]:
        """All that a report needs: the `truth`, and the last frame unless the world diverges."""
        if not self.by_rounds and self.mdp.gamma < 1 and not self._watch_policy:
            while not self.truth and (yield from self._go_on(AT_ONCE, hurried=True)):
                yield None
        yield from self.solve(guess=self.frame.values)
        if not self.diverges:
            yield from self.finish()

    def _go_on(self, most: int, hurried: bool) -> Work[int]:
        """Says how many steps it took."""
        self._hurried |= hurried
        frames = yield from self._after(self.frame, most, hurried)
        if not frames:
            return 0
        outlook = yield from self._foreseen(frames[-1], self.truth)
        if self._watch_policy and not self.diverges:
            wrong = yield from without_blocking(self.mdp, partial(self._last_wrong, frames))
            self._last_wrong_policy = max(self._last_wrong_policy, wrong)
        for frame in frames:
            self.timeline.forward(frame)
            if len(self.changes) < frame.number <= self._sweeping.most:
                self.changes.append(frame.change)
        self.values, self.states_done, self._outlook = self.frame.values, 0, outlook
        return len(frames)

    def _after(self, frame: Frame, most: int, hurried: bool) -> Work[list[Frame]]:
        if self._rounds:
            return [(yield from self._rounds.after(frame, hurried))]
        return (yield from self._sweeping.after(frame, most, hurried))

    def _replayed(self, frame: Frame, most: int) -> Work[list[Frame]]:
        return self._after(frame, most, self._hurried)

    def _last_wrong(self, frames: list[Frame]) -> int:
        """The number of the last that has an arrow which isn't truly best, or else 0."""
        assert self.truth is not None
        for frame in reversed(frames):
            if not frame.shortcut and (Outlook(self.mdp, frame).best > self.truth.best).any():
                return frame.number
        return 0
