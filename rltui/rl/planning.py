"""Planning: working out what each state is worth, when the world's rules are known."""

from collections.abc import Callable
from math import inf

from rltui.rl.arrays import Floats, Ints
from rltui.rl.mdp import MDP, outcomes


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
    def __init__(self, mdp: MDP, values: Floats, in_place: bool) -> None:
        self.mdp = mdp
        self.values = values.copy()
        self.old_values = values.copy()  # as they were when this sweep began
        self.in_place = in_place
        self.state = 0  # whose turn it is
        self.backups = 0
        self.delta = 0.0  # the most that this sweep has changed any value so far
        self.change = inf  # the same for the last whole sweep

    def run(self, theta: float, pause_at: int) -> None:
        """Sweep through the states until a whole sweep changes no value by more than θ."""
        while self.change > theta and self.backups < pause_at:
            self.update(self.state)
            self.backups += 1
            self.state += 1
            if self.state == len(self.values):
                self.end_sweep()

    def update(self, state: int) -> None:
        """In place, it reads the newest values; otherwise those of the last sweep."""
        known = self.values if self.in_place else self.old_values
        value = self.backup(known, state)
        self.delta = max(self.delta, abs(value - self.values[state]))
        self.values[state] = value

    def backup(self, values: Floats, state: int) -> float:
        """The Bellman update: V(s) = the best Q(s, a)."""
        best = -inf
        for action in range(len(self.mdp.allowed[state])):
            if self.mdp.allowed[state, action]:
                best = max(best, q_value(self.mdp, values, state, action))
        return best if best > -inf else 0.0  # a terminal state is worth 0

    def end_sweep(self) -> None:
        self.change = self.delta
        self.delta = 0.0
        for state in range(len(self.values)):
            self.old_values[state] = self.values[state]
        self.state = 0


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
    def __init__(
        self,
        policy: Ints,
        values: Floats,
        evaluate: Callable[[Ints], Floats],
        q_values: Callable[[Floats], Floats],
    ) -> None:
        self.policy = policy.copy()
        self.values = values
        self.evaluate = evaluate
        self.q_values = q_values
        self.steps = 0
        self.stable = False

    def run(self, pause_at: int) -> None:
        """Evaluate the policy and improve it, by turns, until it is stable."""
        while not self.stable and self.steps < pause_at:
            if self.steps % 2 == 0:
                # Solves one equation for each state s, all together:
                # V(s) = the sum of chance × (reward + γ × V(next state)),
                # over the outcomes of the action policy[s].
                self.values = self.evaluate(self.policy)
            else:
                # Q(s, a) is that same sum, for any action a.
                self.improve(self.q_values(self.values))
            self.steps += 1

    def improve(self, q: Floats) -> None:
        """Switch to the best action. A tie keeps the old, or we'd cycle."""
        self.stable = True
        for state in range(len(self.policy)):
            best = q[state].argmax()
            if q[state, best] > q[state, self.policy[state]]:
                self.policy[state] = best
                self.stable = False
