"""Expected SARSA: Sutton and Barto, section 6.6."""

from math import inf

from rltui.rl.agents.tabular import TabularAgent
from rltui.rl.choosing import epsilon_greedy


class ExpectedSarsa(TabularAgent):
    def act(self, state: int) -> int:
        return epsilon_greedy(self.q[state], self.dials.epsilon, self.rng)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Count on the average of what it may do next, exploring included."""
        ahead = 0.0 if terminated else self.expected_q(next_state)
        target = reward + self.dials.gamma * ahead
        self.update(state, action, target)

    def expected_q(self, state: int) -> float:
        """With chance ε it takes any allowed action, and otherwise the best."""
        total, choices = 0.0, 0
        for action in range(len(self.q[state])):
            if self.q[state, action] > -inf:
                total += self.q[state, action]
                choices += 1
        best: float = max(self.q[state])
        return self.dials.epsilon * total / choices + (1 - self.dials.epsilon) * best
