"""Blackjack, as an environment: Sutton and Barto, example 5.1. One hand is one episode."""

from numpy.random import Generator

from rltui.rl.choosing import roll_die

STICK, HIT = 0, 1
ACE = 1  # then 2 to 10, and 11 to 13 for the jack, the queen and the king
LEAST = 12  # below this total no card can hurt
STATES = 200


class Hand:
    cards: list[int]

    def __init__(self) -> None:
        self.cards = []
        self.total = 0
        self.soft = False  # whether an ace counts as 11

    def add(self, card: int) -> None:
        """An ace counts as 11 for as long as that doesn't go over 21."""
        self.cards.append(card)
        self.total += points(card)
        if rank(card) == ACE and self.total + 10 <= 21:
            self.total += 10
            self.soft = True
        if self.soft and self.total > 21:
            self.total -= 10
            self.soft = False

    def discard(self) -> None:
        self.cards.clear()
        self.total = 0
        self.soft = False


class Blackjack:
    def __init__(self, dealer_sticks: int, rng: Generator) -> None:
        self.dealer_sticks = dealer_sticks
        self.rng = rng
        self.player, self.dealer = Hand(), Hand()
        self.state = self.moves = self.episodes = 0
        self.winnings = 0.0
        self.deal()

    def step(self, action: int) -> tuple[int, float, bool, bool]:
        """The only reward comes at the end: +1, 0 or −1."""
        self.moves += 1
        if action == HIT:
            self.player.add(self.next_card())
            if self.player.total <= 21:
                self.state = state_of(self.player, self.dealer)
                return self.state, 0.0, False, False
        else:
            while self.dealer.total < self.dealer_sticks:
                self.dealer.add(self.next_card())
        reward = outcome(self.player.total, self.dealer.total)
        self.winnings += reward
        return self.state, reward, True, False

    def next_episode(self) -> None:
        self.episodes += 1
        self.player.discard()
        self.dealer.discard()
        self.deal()

    def deal(self) -> None:
        """The player takes harmless cards unasked."""
        self.dealer.add(self.next_card())  # face up
        self.dealer.add(self.next_card())  # face down
        while self.player.total < LEAST:
            self.player.add(self.next_card())
        self.state = state_of(self.player, self.dealer)

    def next_card(self) -> int:
        """The deck is endless: any of the 52 is always as likely."""
        return roll_die(52, self.rng)


def rank(card: int) -> int:
    return card % 13 + 1


def points(card: int) -> int:
    return min(rank(card), 10)


def outcome(player: int, dealer: int) -> float:
    """Over 21 is bust. The player goes first, and so goes bust first."""
    if player > 21:
        return -1.0
    if dealer > 21 or player > dealer:
        return 1.0
    return 0.0 if player == dealer else -1.0


def state_of(player: Hand, dealer: Hand) -> int:
    """All that matters of what the player sees, as one number."""
    return state_number(player.soft, player.total, points(dealer.cards[0]))


def state_number(soft: bool, total: int, shown: int) -> int:
    return 100 * soft + 10 * (total - LEAST) + shown - 1
