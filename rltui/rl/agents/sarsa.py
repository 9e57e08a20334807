"""SARSA: Sutton and Barto, section 6.4."""

from rltui.rl.agents.tabular import TabularAgent
from rltui.rl.choosing import epsilon_greedy

UNDECIDED = -1


class Sarsa(TabularAgent):
    next_action: int = UNDECIDED

    def act(self, state: int) -> int:
        if self.next_action == UNDECIDED:
            return self.choose(state)
        return self.next_action

    def choose(self, state: int) -> int:
        return epsilon_greedy(self.q[state], self.dials.epsilon, self.rng)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Choose the next action now, exploring or not, and count on it."""
        ahead = 0.0
        if not terminated:
            self.next_action = self.choose(next_state)
            ahead = self.q[next_state, self.next_action]
        target = reward + self.dials.gamma * ahead
        self.update(state, action, target)

    def end_episode(self) -> None:
        self.next_action = UNDECIDED
