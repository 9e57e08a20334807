"""The diagrams are read back from their characters and pixels, as a person follows the lines."""

import random
import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from rltui.rl.mdp import outcomes
from rltui.ui.drawing.arrows import along
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import CLIPPED, spans, text_width, widest
from rltui.ui.views.states import Depiction, Move
from rltui.ui.views.states.diagram import draw_diagram, halves_of
from rltui.ui.views.states.layout import lay_out
from rltui.ui.views.states.pen import centre
from rltui.ui.views.states.strokes import THIN, Stroke, draw_strokes
from tests.ui.small_worlds import (
    ODD,
    PLAIN,
    board_alone,
    gambler,
    pixels_of,
    random_world,
    solved,
    text_of,
    world_of,
)

ROBOT = [
    ("high", "search", "high", 0.7, 3),
    ("high", "search", "low", 0.3, 3),
    ("high", "wait", "high", 1, 1),
    ("low", "search", "low", 0.4, 3),
    ("low", "search", "high", 0.6, -3),
    ("low", "wait", "low", 1, 1),
    ("low", "recharge", "high", 1, 0),
]
SIZES = [(42, 12), (42, 21), (78, 12), (78, 21), (100, 37), (138, 22), (138, 37)]


def drawn(picture, width, height, wants_diagram=None, progress=1):
    return board_alone(wants_diagram, progress).draw(picture, width, height)


def truth(world):
    mdp = world.mdp
    return Counter(
        (
            world.states[state],
            world.actions[action],
            world.states[mdp.next_state[outcome]],
            mdp.chance[outcome],
            world.shown(mdp.reward[outcome]),
        )
        for state, action in np.argwhere(mdp.allowed)
        for outcome in outcomes(mdp, state, action)
    )


class Reader:
    """Is told only where the lines run. It checks that they are there, and reads all the rest.

    Every character must be one cell wide.
    """

    def __init__(self, picture, width, height):
        layout = lay_out(picture, width, height)
        block = draw_diagram(picture, layout)
        self.rows, self.pixels = [row.ljust(width) for row in text_of(block)], pixels_of(block)
        self.top, self.bottom, self.best = layout.top, layout.bottom, set()
        self.paths = [half.wire(t).path for half in halves_of(layout) for t in half.side.tracks]

    def name_at(self, x):
        """On the plate of the tile that spans this column."""
        row, paper = self.pixels[2 * self.top], palette()["paper"]
        assert row[x] != paper
        left = next((at + 1 for at in range(x, -1, -1) if row[at] == paper), 0)
        right = next((at for at in range(x, len(row)) if row[at] == paper), len(row))
        return re.search("[a-z]+", self.rows[self.top][left:right])[0]

    def is_wire(self, x, y):
        return re.match("[─-╿▼▲●★]", self.rows[y][x])

    def transitions(self):
        found = Counter()
        for path in self.paths:
            spots = (along(path, step / 400) for step in range(401))
            cells = list(dict.fromkeys((int(x), int(y // 2)) for x, y in spots))
            (first, near), (last, also_near) = cells[0], cells[-1]
            assert near == also_near and near in (self.top - 1, self.bottom + 1)
            assert self.has_head(last, near)
            far = max((y for _, y in cells), key=lambda y: abs(y - near))
            left, right = sorted((first, last))
            (label,) = re.finditer(r" [-+\d.%]+( [-+\d.%]+)? ", self.rows[far][left + 1 : right])
            written = range(left + 1 + label.start(), left + 1 + label.end())
            assert all(self.is_wire(x, y) for x, y in cells if y != far or x not in written)
            chance, reward = re.search(r"([\d.]+)%", label[0]), re.search(r"[+-][\d.]+", label[0])
            assert chance or reward or label[0].strip() == "0"
            odds = float(chance[1]) / 100 if chance else 1, float(reward[0] if reward else 0)
            action = self.action_at(first, near, 1 if far > near else -1)
            found[self.name_at(first), action, self.name_at(last), *odds] += 1
        return found

    def has_head(self, x, y):
        return self.rows[y][x] == ("▼" if y < self.top else "▲")

    def action_at(self, x, y, away):
        while self.rows[y][x] not in "●★":
            y += away
        row = self.rows[y]
        (name,) = re.findall(r"^.([a-z]+)", row[x + 1 :]) + re.findall(r"([a-z]+).$", row[:x])
        if row[x] == "★":
            self.best.add((self.name_at(x), name))
        return name


def test_following_every_line_of_a_diagram_gives_back_the_world():
    read = 0
    for seed in range(60):
        world = random_world(seed)
        picture = solved(world, cursor=seed % len(world.states))
        picture = replace(picture, q=None) if seed % 3 else picture
        choices = np.argwhere(picture.best & (world.mdp.allowed.sum(axis=1) > 1)[:, None])
        for width, height in SIZES:
            if board_alone().fits_whole(picture, width, height):
                reader = Reader(picture, width, height)
                assert reader.transitions() == truth(world), (seed, width, height)
                assert reader.best == {(world.states[s], world.actions[a]) for s, a in choices}
                read += 1
    assert read > 200


@pytest.mark.parametrize("wants_diagram", [None, True, False])
def test_any_world_with_any_names_stays_inside_its_room(wants_diagram):
    for seed in range(30):
        world = random_world(seed, ODD, ODD[:4] + ODD[-4:])
        picture = solved(world, cursor=seed % len(world.states), walker=0)
        picture = replace(picture, q=None) if seed % 2 else picture
        for width, height in [(30, 4), *SIZES]:
            block = drawn(picture, width, height, wants_diagram)
            assert len(block) <= height, (seed, width, height)
            assert widest(block) <= width, (seed, width, height)
            assert not any(CLIPPED in span.ink for line in block for span in spans(line))


def test_wide_names_leave_the_lines_where_narrow_ones_do():
    def strokes(names):
        rows = [[names.get(cell, cell) for cell in row] for row in ROBOT]
        lines = text_of(drawn(solved(world_of(rows)), 78, 13))
        return [
            [(text_width(line[:x]), c) for x, c in enumerate(line) if re.match("[─-╿▼▲●★]", c)]
            for line in lines
        ]

    assert strokes({"high": "充足", "search": "找罐子", "wait": "[/]\x07"}) == strokes({})


def test_wires_that_part_are_joined_and_wires_that_cross_are_not():
    def stroke(*corners):
        path = [centre(*corner) for corner in corners]
        return Stroke(tuple(path), "text", THIN)

    fork = stroke((2, 3), (2, 1), (0, 1), (0, 3)), stroke((2, 3), (2, 1), (6, 1), (6, 3))
    across = stroke((4, 3), (4, 0), (8, 0), (8, 3))
    assert text_of(draw_strokes((*fork, across), 9, 4).block()) == [
        "    ╭───╮",
        "╭─┬─│─╮ │",
        "│ │ │ │ │",
        "▼ │ │ ▼ ▼",
    ]


def test_names_are_never_shortened_until_they_look_alike():
    names = {"high": "the battery of the robot is high", "low": "the battery of the robot is low"}
    picture = solved(world_of([[names.get(cell, cell) for cell in row] for row in ROBOT]), q=None)
    assert not board_alone().fits_whole(picture, 42, 10)
    text = "\n".join(text_of(drawn(picture, 100, 21)))
    assert "is high" in text
    assert "is low" in text


def test_many_actions_that_are_alike_share_a_node_and_show_the_range_of_their_q_values():
    world = world_of([("B", f"bet {n}", "over", 0.5, r) for n in range(10) for r in (-1.1, 0.9)])
    q = np.linspace(-0.3, 0.6, 20).reshape(10, 2).T
    text = "\n".join(text_of(drawn(Depiction(world, q=q, tried=q < 0.5), 78, 13)))
    assert "10 actions" in text
    assert "-0.300…0.458" in text
    assert text.count("50%") == 2


def test_an_outcome_that_ends_the_episode_does_not_point_at_a_state_that_goes_on():
    world = world_of([("a", "go", "b", 1, 1), ("b", "leave", "a", 1, 5)])
    world = replace(world, mdp=replace(world.mdp, terminated=np.array([False, True])))
    read = Reader(solved(world, q=None), 78, 13).transitions()
    assert set(read) == {("a", "go", "b", 1, 1), ("b", "leave", "end", 1, 5)}


def test_a_chance_is_never_rounded_to_certain_or_impossible():
    world = world_of([("a", "go", "a", 0.99999, 0), ("a", "go", "b", 0.00001, 0)])
    text = "\n".join(text_of(drawn(Depiction(world), 78, 13)))
    assert ">99.9%" in text
    assert "<0.1%" in text


def test_only_the_outcome_that_happened_is_marked():
    picture = Depiction(world_of(ROBOT), walker=0, taken=Move(1, 0, 0, -3.0))
    block = drawn(picture, 78, 13)
    runs = [run for line in block for span in spans(line) for run in span.runs]
    marked = [text for text, (ink, _) in runs if "code" in str(ink)]
    assert sorted(text for text in marked if re.search(r"\w", text)) == ["60%", "search"]
    assert len([text for text in marked if text in ("▼", "▲")]) == 1


def test_a_learners_guess_is_not_called_the_best():
    world = world_of(ROBOT)
    assert "★ best" in text_of(drawn(solved(world), 78, 21))[-1]
    assert "★ favourite" in text_of(drawn(solved(world, tried=world.mdp.allowed), 78, 21))[-1]


def test_a_backup_diagram_keeps_the_best_action_and_counts_what_it_leaves_out():
    world = gambler()
    picture = solved(world, cursor=world.states.index("$50"))
    text = "\n".join(text_of(drawn(picture, 78, 15, wants_diagram=True)))
    assert re.search(r"\$100[ ■]+\$0", text)
    assert text.count("★") == 2
    assert text.count("▼") == 8
    assert "+46" in text


def test_a_terminal_state_lists_the_ways_in_and_takes_as_many_rows():
    world = gambler()
    going, won = (
        text_of(drawn(solved(world, cursor=world.states.index(name)), 78, 20, wants_diagram=True))
        for name in ("$50", "$100")
    )
    assert len(won) == len(going)
    ways = [line.split() for line in won if "40%" in line]
    assert ["$50", "●", "50", "40%", "+1"] in ways
    assert f"+{50 - len(ways)} more" in "".join(won)


def test_a_world_too_tangled_to_draw_whole_gets_the_backup_of_each_state():
    rng = random.Random(1)
    rows = [
        (s, a, t, 0.5, 1)
        for s in PLAIN
        for a in ("go", "stay", "jump")
        for t in rng.sample(PLAIN, 2)
    ]
    world = world_of(rows)
    for state, name in enumerate(world.states):
        lines = text_of(drawn(solved(world, q=None, cursor=state), 78, 12))
        assert re.findall("[a-z]+", lines[0]) == world.states
        assert re.findall("[a-z]+", lines[-3]) == [row[2] for row in rows if row[0] == name]
