"""The walker's episodes with nobody watching, as a job."""

from rltui.rl.agents.predictor import Predictor
from rltui.rl.loop import train
from rltui.rl.simulator import Simulator


class Hike:
    """To the training loop it is one agent, as `Walk` is, but it takes no notes."""

    def __init__(
        self, env: Simulator, until: int, first: Predictor, second: Predictor, third: Predictor
    ) -> None:
        """They have a name each, since compiled code can't hold agents in a list."""
        self.env, self.until = env, until
        self.first, self.second, self.third = first, second, third
        self.cut_short = 0
        self.done = False

    def advance(self, effort: int) -> None:
        train(self.env, self, self.until, self.env.moves + effort)
        self.done = self.env.episodes >= self.until

    def act(self, state: int) -> int:
        return self.first.act(state)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        self.first.learn(state, action, reward, next_state, terminated)
        self.second.learn(state, action, reward, next_state, terminated)
        self.third.learn(state, action, reward, next_state, terminated)

    def end_episode(self) -> None:
        self.cut_short += not self.env.mdp.terminated[self.env.outcome]
        self.first.end_episode()
        self.second.end_episode()
        self.third.end_episode()
