"""Small worlds to draw."""

import random
from types import SimpleNamespace

import numpy as np

from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import spans
from rltui.ui.views.states import Board, Depiction
from rltui.worlds.world import Transitions, World, build_mdp

PLAIN = ["sun", "rain", "fog", "snow", "hail", "wind", "dawn", "dusk"]
ODD = [
    "晴天",
    "[/]",
    "E[R]",
    "下大雨的日子",
    "a\x1b[31mb",
    "tab\there",
    "e\u0301",
    "👩‍🚀 ❤️",
    "x" * 300,
]
ODD += ["the machine is working well", "the machine is worn out", "機器運作正常，但是有一點點雜音"]


def world_of(rows, sign=1, start=0):
    """From rows of state, action, next state, chance and reward."""
    states = list(dict.fromkeys(name for row in rows for name in (row[0], row[2])))
    actions = list(dict.fromkeys(row[1] for row in rows))
    index = {name: state for state, name in enumerate(states)}
    acting = {row[0] for row in rows}
    columns = zip(
        *(
            (index[s], actions.index(a), index[t], float(p), float(sign * r), t not in acting)
            for s, a, t, p, r in rows
        ),
        strict=True,
    )
    begins = 1.0 * (np.arange(len(states)) == start)
    mdp = build_mdp(Transitions(*map(np.array, columns)), len(actions), begins, 0.9)
    return World(mdp, states, actions, sign)


def random_rows(rng, names=PLAIN, actions=("go", "stay", "jump")):
    states, rows = rng.sample(names, rng.randint(1, 8)), []
    for state in states[: max(len(states) - rng.randint(0, 2), 1)]:
        for action in rng.sample(actions, rng.randint(1, 2 + (len(states) < 5))):
            for chance in rng.choice([[1], [1], [0.5, 0.5], [0.9, 0.1], [0.2, 0.3, 0.5]]):
                rows.append([state, action, rng.choice(states), chance, rng.choice([0, 1, -2.5])])
    return rows


def random_world(seed, *names):
    rng = random.Random(seed)
    return world_of(random_rows(rng, *names), sign=rng.choice([1, 1, -1]))


def gambler(goal=100):
    return world_of(
        [
            (f"${money}", str(stake), f"${after}", chance, after == goal)
            for money in range(1, goal)
            for stake in range(1, min(money, goal - money) + 1)
            for after, chance in ((money + stake, 0.4), (money - stake, 0.6))
        ]
    )


def solved(world, sweeps=60, **parts):
    mdp, values = world.mdp, np.zeros(len(world.states))
    pair = np.repeat(np.arange(mdp.count.size), mdp.count.ravel())
    for _ in range(sweeps):
        gains = mdp.chance * (mdp.reward + mdp.gamma * values[mdp.next_state] * ~mdp.terminated)
        q = np.bincount(pair, gains, mdp.count.size).reshape(mdp.count.shape)
        q[~mdp.allowed] = -np.inf
        values = np.where(mdp.allowed.any(axis=1), q.max(axis=1), 0)
    best = mdp.allowed & (q >= values[:, None] - 1e-9)
    return Depiction(world, **{"values": values, "q": q, "best": best, **parts})


def board_alone(wants_diagram=None, progress=1):
    """With no page but for its motion, which stands at this frame."""
    board = Board(SimpleNamespace(motion=SimpleNamespace(progress=lambda *_: progress)))
    board.wants_diagram = wants_diagram
    return board


def pixels_of(block):
    """By pixel row and column: a picture's colours, and those behind its text."""
    rows = []
    for line in block:
        pairs = []
        for span in spans(line):
            for text, (front, back) in span.runs or [(span.text, (None, None))]:
                pairs += [(front if each == "▀" else back, back) for each in text]
        rows += [[_unpacked(pair[half]) for pair in pairs] for half in (0, 1)]
    return rows


def _unpacked(pixel):
    return None if pixel is None else tuple(pixel.to_bytes(4, "little")[:3])


def places_of(colour, pixels):
    wanted = palette()[colour]
    return [(x, y) for y, row in enumerate(pixels) for x, each in enumerate(row) if each == wanted]


def text_of(block):
    return ["".join(span.text for span in spans(line)).rstrip() for line in block]
