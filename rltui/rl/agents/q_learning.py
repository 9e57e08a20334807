"""Q-learning: Sutton and Barto, section 6.5."""

from rltui.rl.agents.tabular import TabularAgent
from rltui.rl.choosing import epsilon_greedy


class QLearning(TabularAgent):
    def act(self, state: int) -> int:
        return epsilon_greedy(self.q[state], self.dials.epsilon, self.rng)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Count on the next state's best action, whichever is then taken."""
        ahead = 0.0 if terminated else max(self.q[next_state])
        target = reward + self.dials.gamma * ahead
        self.update(state, action, target)
