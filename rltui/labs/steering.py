"""Steering an agent by hand."""

from rltui.rl.loop import Agent


class Steered:
    """You choose the action, and the agent learns from it as from its own."""

    def __init__(self, agent: Agent, action: int) -> None:
        self._action = action
        self.learn, self.end_episode = agent.learn, agent.end_episode

    def act(self, state: int) -> int:
        return self._action
