"""One hand as it lies on the table, and what was learned from it."""

from typing import NamedTuple

from rltui.labs.blackjack.cells import Cell
from rltui.rl.blackjack import Blackjack, Hand
from rltui.rl.loop import Agent


class Credit(NamedTuple):
    """A hand's return, taken into the average of one of its choices."""

    cell: Cell
    action: int
    earlier: int
    """How many returns came before this one."""
    old: float
    new: float


class Deal(NamedTuple):
    player: tuple[int, ...]
    dealer: tuple[int, ...]
    """His second card lies face down, unless the player has stuck."""
    reward: float | None = None
    """None until it is over."""
    credits: tuple[Credit, ...] = ()

    @property
    def over(self) -> bool:
        return self.reward is not None

    @property
    def bust(self) -> bool:
        return hand_of(self.player).total > 21

    @property
    def dealer_played(self) -> bool:
        return self.over and not self.bust


def hand_of(cards: tuple[int, ...]) -> Hand:
    hand = Hand()
    for card in cards:
        hand.add(card)
    return hand


def on_table(env: Blackjack) -> Deal:
    return Deal(tuple(env.player.cards), tuple(env.dealer.cards))


class Onlooker:
    """Passes everything on to an agent, and sees the cards before they are swept away."""

    def __init__(self, env: Blackjack, agent: Agent) -> None:
        self._env, self._agent = env, agent
        self.deal = on_table(env)
        self.choices: list[tuple[int, int]] = []

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        self.deal = on_table(self._env)._replace(reward=reward if terminated else None)
        self.choices.append((state, action))
        self._agent.learn(state, action, reward, next_state, terminated)

    def act(self, state: int) -> int:
        return self._agent.act(state)

    def end_episode(self) -> None:
        self._agent.end_episode()
