"""Write the scenes that are too long to type: `python -m scripts.scenes`."""

from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path
from string import ascii_uppercase

FOLDER = Path(__file__).parent.parent / "lessons" / "scenes" / "mdp"
GOAL, HEADS = 100, Fraction(2, 5)
CARDS = {card: Fraction(4 if card == 10 else 1, 13) for card in range(1, 11)}
"""An endless deck. 1 is the ace."""
BUST = (22, False)
ENDINGS = {1: "won", 0: "drawn", -1: "lost"}
UNCUT = "100_000"
"""So many moves that no episode is cut short."""


def scene(english, chinese, about, rows, start, **settings):
    lines = [
        f'title.en = "{english}"',
        f'title.zh-TW = "{chinese}"',
        *(f"# {line}" for line in about),
        "# Written by `python -m scripts.scenes`.",
        *(f"{name} = {value}" for name, value in ({"gamma": 1} | settings).items()),
        *([f'start = "{start}"'] if isinstance(start, str) else []),
        "transitions = [",
        "    # state, action, next state, chance, reward",
        *(f'    ["{s}", "{a}", "{to}", {written(p)}, {r}],' for s, a, to, p, r in rows),
        "]",
    ]
    if isinstance(start, dict):
        lines += ["", "[start]", *(f'"{name}" = {written(p)}' for name, p in start.items())]
    return "\n".join(lines) + "\n"


def written(chance):
    if chance.denominator == 13:
        return f'"{chance}"'
    return "1" if chance == 1 else repr(float(chance))


def gambler():
    rows = [
        (money, f"stake {stake}", after, chance, int(after == GOAL))
        for money in range(1, GOAL)
        for stake in range(1, min(money, GOAL - money) + 1)
        for after, chance in ((money - stake, 1 - HEADS), (money + stake, HEADS))
    ]
    rows.sort(key=lambda row: row[2] == 0)
    about = [
        "Sutton and Barto's example 4.3. A state is the dollars in hand. A stake is won with",
        "chance 0.4. Reaching 100 pays 1, so a state's value is the chance of getting there.",
        "The rows that end in ruin come last, so that the other states appear in order.",
    ]
    return scene("The gambler's problem", "賭徒問題", about, rows, "25")


def with_card(hand, card):
    """A hand is its total, and whether an ace in it counts as 11."""
    total, soft = hand
    hard = total - 10 * soft + card
    if (soft or card == 1) and hard + 10 <= 21:
        return hard + 10, True
    return (hard, False) if hard <= 21 else BUST


@cache
def drawn_to(least, hand):
    """The chance of each hand that comes of drawing until the total is `least` or more."""
    if hand[0] >= least:
        return {hand: Fraction(1)}
    hands = Counter()
    for card, chance in CARDS.items():
        for last, then in drawn_to(least, with_card(hand, card)).items():
            hands[last] += chance * then
    return hands


def hand_name(hand, shown):
    return f"{'soft ' if hand[1] else ''}{hand[0]} vs {'A' if shown == 1 else shown}"


def blackjack_rows(hand, shown):
    hits, results = Counter(), Counter()
    for card, chance in CARDS.items():
        hits[with_card(hand, card)] += chance
    for (dealer, _), chance in drawn_to(17, with_card((0, False), shown)).items():
        results[1 if dealer > 21 or dealer < hand[0] else -(dealer > hand[0])] += chance
    name = hand_name(hand, shown)
    for result in sorted(results, reverse=True):
        yield name, "stick", ENDINGS[result], results[result], result
    for after, chance in sorted(hits.items(), key=lambda hit: (hit[0][1] != hand[1], hit[0])):
        lost = after == BUST
        yield name, "hit", ENDINGS[-1] if lost else hand_name(after, shown), chance, -lost


def blackjack():
    hands = [(total, soft) for soft in (False, True) for total in range(12, 22)]
    rows = [row for shown in CARDS for hand in hands for row in blackjack_rows(hand, shown)]
    dealt = drawn_to(12, (0, False))
    start = {hand_name(h, shown): CARDS[shown] * dealt[h] for shown in CARDS for h in hands}
    about = [
        "Sutton and Barto's example 5.1, with an endless deck and no bonus for a natural.",
        "A state is your total and the dealer's card. In a soft hand, an ace counts as 11.",
        "The dealer sticks on 17. Below 12 a card can't hurt, so you are dealt 12 or more.",
    ]
    return scene("Blackjack", "二十一點", about, rows, start)


def walk_rows(states, left, right):
    """Each end is where a step beyond it leads, and what that pays."""
    places = [left, *((state, 0) for state in states), right]
    return [
        (state, "step", to, Fraction(1, 2), reward)
        for place, state in enumerate(states, 1)
        for to, reward in (places[place - 1], places[place + 1])
    ]


def random_walk():
    rows = walk_rows("ABCDE", ("left end", 0), ("right end", 1))
    about = ["Sutton and Barto's example 6.2, with its first guess."]
    return scene("The random walk", "隨機漫步", about, rows, "C", initial=0.5, most_moves=UNCUT)


def long_walk():
    rows = walk_rows(ascii_uppercase[:19], ("left end", -1), ("right end", 1))
    about = ["Sutton and Barto's example 7.1."]
    settings = {"alpha": 0.4, "monte_carlo_alpha": 0.02, "episodes": 10, "most_moves": UNCUT}
    return scene("The long walk", "長距離漫步", about, rows, "J", **settings)


def endless_walk():
    rows = walk_rows("ABCDE", ("A", 0), ("E", 1))
    about = ["A continuing task: there is a wall at each end, and bumping the right one pays 1."]
    return scene("The endless walk", "無盡的漫步", about, rows, "C", gamma=0.9, episodes=20)


SCENES = {
    "gambler": gambler,
    "blackjack": blackjack,
    "../predict/random-walk": random_walk,
    "../predict/long-walk": long_walk,
    "../predict/endless-walk": endless_walk,
}

if __name__ == "__main__":
    for name, text in SCENES.items():
        (FOLDER / f"{name}.toml").write_text(text(), "utf-8", newline="\n")
