"""TD(0): Sutton and Barto, section 6.1."""

from rltui.rl.agents.predictor import Predictor


class TDPrediction(Predictor):
    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """One real reward, and then its own guess at the rest. A terminal state is worth 0."""
        ahead = 0.0 if terminated else self.values[next_state]
        self.update(state, reward + self.dials.gamma * ahead)
