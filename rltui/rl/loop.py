"""The one loop in which any agent meets any environment."""

from typing import Protocol


class Agent(Protocol):
    def act(self, state: int) -> int:
        """Choose an action."""

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Hear what came of it. If the episode has terminated, nothing lies ahead."""

    def end_episode(self) -> None:
        """Called after an episode's last move, even if it was only cut short."""


class Environment(Protocol):
    state: int
    moves: int
    """Moves made, over all episodes."""
    episodes: int
    """Episodes finished."""

    def step(self, action: int) -> tuple[int, float, bool, bool]:
        """The next state, the reward, and whether the episode terminated or was cut short."""

    def next_episode(self) -> None: ...


def train(env: Environment, agent: Agent, episodes: int, moves: int) -> None:
    """Let the agent learn until it has had so many episodes, or moves."""
    while env.episodes < episodes and env.moves < moves:
        state = env.state
        action = agent.act(state)
        next_state, reward, terminated, cut_short = env.step(action)
        agent.learn(state, action, reward, next_state, terminated)
        if terminated or cut_short:
            agent.end_episode()
            env.next_episode()
