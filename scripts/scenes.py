"""Write the scenes that are too long to type: `python -m scripts.scenes`."""

from fractions import Fraction
from pathlib import Path
from string import ascii_uppercase

from rltui.labs.blackjack.cells import CELLS
from rltui.labs.blackjack.odds import after_hitting, after_sticking, chance_dealt

FOLDER = Path(__file__).parent.parent / "lessons" / "scenes" / "mdp"
GOAL, HEADS = 100, Fraction(2, 5)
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


def blackjack_rows(cell):
    for reward, chance in sorted(after_sticking(cell.total, cell.shown, 17).items(), reverse=True):
        yield cell.name, "stick", ENDINGS[reward], chance, int(reward)
    for after, chance in after_hitting(cell).items():
        yield cell.name, "hit", after.name if after else ENDINGS[-1], chance, 0 if after else -1


def blackjack():
    cells = sorted(CELLS, key=lambda cell: cell.shown)
    rows = [row for cell in cells for row in blackjack_rows(cell)]
    start = {cell.name: chance_dealt(cell) for cell in cells}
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


def paid_walk():
    rows = [(*row[:-1], 1) for row in walk_rows("ABC", ("A", 1), ("C", 1))]
    about = ["A continuing task in which every move pays 1, so each state is worth 1 / (1 − γ)."]
    settings = {"gamma": 0.9, "alpha": 0.5, "episodes": 5}
    return scene("The paid walk", "步步有賞的漫步", about, rows, "B", **settings)


SCENES = {
    "gambler": gambler,
    "blackjack": blackjack,
    "../predict/random-walk": random_walk,
    "../predict/long-walk": long_walk,
    "../predict/endless-walk": endless_walk,
    "../predict/paid-walk": paid_walk,
}

if __name__ == "__main__":
    for name, text in SCENES.items():
        (FOLDER / f"{name}.toml").write_text(text(), "utf-8", newline="\n")
