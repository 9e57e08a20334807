"""Planning: working out what each state is worth, when the world's rules are known."""

from math import inf

import numpy as np

from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP, outcomes

NO_ACTION = -1  # what a policy holds for a terminal state


def q_value(mdp: MDP, values: Floats, state: int, action: int) -> float:
    """Q(s, a) = the sum of chance × (reward + γ × V(next state))."""
    total = 0.0
    for outcome in outcomes(mdp, state, action):
        next_state = mdp.next_state[outcome]
        ahead = 0.0 if mdp.terminated[outcome] else values[next_state]
        worth = mdp.reward[outcome] + mdp.gamma * ahead
        total += mdp.chance[outcome] * worth
    return total


class ValueIteration:
    def __init__(self, mdp: MDP, in_place: bool) -> None:
        self.mdp = mdp
        self.values = np.zeros(len(mdp.allowed))  # V: all begin at 0
        self.in_place = in_place  # whether a sweep reads its own new values

    def backup(self, values: Floats, state: int) -> float:
        """The Bellman update: V(s) = the best Q(s, a)."""
        best = -inf
        for action in range(len(self.mdp.allowed[state])):
            if self.mdp.allowed[state, action]:
                best = max(best, q_value(self.mdp, values, state, action))
        return best if best > -inf else 0.0  # a terminal state is worth 0

    def run(self, theta: float, sweeps: int) -> None:
        """Sweep until no value changes by more than θ. Space runs one."""
        for _ in range(sweeps):
            known = self.values if self.in_place else self.values.copy()
            delta = 0.0  # the largest change in this sweep
            for state in range(len(self.values)):
                old = self.values[state]
                self.values[state] = self.backup(known, state)
                delta = max(delta, abs(self.values[state] - old))
            if delta <= theta:
                break


class RandomWalker(ValueIteration):
    """The same sweeps tell what is earned by choosing at random."""

    def backup(self, values: Floats, state: int) -> float:
        """V(s) = the average Q(s, a). A terminal state is worth 0."""
        total, choices = 0.0, 0
        for action in range(len(self.mdp.allowed[state])):
            if self.mdp.allowed[state, action]:
                total += q_value(self.mdp, values, state, action)
                choices += 1
        return total / choices if choices > 0 else 0.0


class PolicyIteration:
    def __init__(self, mdp: MDP, policy: Ints) -> None:
        self.mdp = mdp
        self.policy = policy.copy()  # a first guess, for each state
        self.values = np.zeros(len(policy))
        self.rounding = np.zeros(len(policy))  # Qs this close are tied
        self.evaluated = False
        self.stable = False

    def run(self, theta: float, steps: int) -> None:
        """Evaluate and improve by turns, until stable. Space does one."""
        for _ in range(steps):
            if self.evaluated:
                self.improve()
            else:
                self.evaluate(theta)
            if self.stable:
                break

    def evaluate(self, theta: float) -> None:
        """Sweep V(s) = Q(s, policy[s]) until the values stand still."""
        # This works from any values. To save sweeps, the lab starts it at
        # the exact solution of these equations, which one sweep confirms.
        while not self.evaluated:
            new = self.values.copy()
            delta = 0.0  # the largest change in this sweep
            for state in range(len(self.values)):
                action = self.policy[state]
                if action != NO_ACTION:
                    new[state] = q_value(self.mdp, self.values, state, action)
                    delta = max(delta, abs(new[state] - self.values[state]))
            if delta > theta:
                self.values = new
            else:
                self.evaluated = True

    def improve(self) -> None:
        """Give each state its best action. If none changes, it is stable."""
        self.stable = True
        for state in range(len(self.values)):
            action = self.best_action(state)
            if action != self.policy[state]:
                self.policy[state] = action
                self.stable = False
        self.evaluated = False

    def best_action(self, state: int) -> int:
        """A tie keeps the old action, or we might switch for ever."""
        q = self.q_values(state)
        good_enough = max(q) - self.rounding[state]
        action: int = self.policy[state]
        if q[action] < good_enough:
            action = 0
            while q[action] < good_enough:
                action += 1
        return action

    def q_values(self, state: int) -> list[float]:
        q = [-inf] * len(self.mdp.allowed[state])
        for action in range(len(q)):
            if self.mdp.allowed[state, action]:
                q[action] = q_value(self.mdp, self.values, state, action)
        return q


class IdlingPolicyIteration(PolicyIteration):
    """For γ = 1, where some actions can go on for ever and pay nothing."""

    def __init__(self, mdp: MDP, policy: Ints, idles: Bools) -> None:
        super().__init__(mdp, policy)
        self.idles = idles  # by state and action

    def q_values(self, state: int) -> list[float]:
        """Idling for ever is worth 0, which one move ahead doesn't show."""
        q = super().q_values(state)
        for action in range(len(q)):
            if self.idles[state, action]:
                q[action] = max(q[action], 0.0)
        return q
