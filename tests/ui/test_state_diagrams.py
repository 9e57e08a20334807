"""The diagrams are read back from their characters, as a person follows the lines."""

import random
import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from rltui.rl.mdp import outcomes
from rltui.ui.drawing.lines import CLIPPED, spans, text_width, widest
from rltui.ui.views.states import Board, Move, Picture
from tests.ui.small_worlds import ODD, PLAIN, gambler, random_world, solved, text_of, world_of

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
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
EXITS = {
    UP: "│┃╯┛╰┗┤┫├┣┴┻┼╋●★",
    DOWN: "│┃╮┓╭┏┤┫├┣┬┳┼╋●★",
    LEFT: "─━╯┛╮┓┤┫┴┻┬┳┼╋",
    RIGHT: "─━╰┗╭┏├┣┴┻┬┳┼╋",
}


def drawn(picture, width, height, wants_diagram=None):
    board = Board(None)
    board.wants_diagram = wants_diagram
    return board.draw(picture, width, height)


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
    """Knows only what the marks mean. Every character must be one cell wide."""

    def __init__(self, block):
        self.rows = [row.ljust(200) for row in text_of(block) if "● action" not in row]
        edge = r"[╭┏╔][─━═┴┸┷┻]{6,}[╮┓╗]"
        walled = [y for y, row in enumerate(self.rows) if re.search(r"[│┃║▶] *[a-z]+ *[│┃║]", row)]
        self.top = next(
            y
            for y, row in enumerate(self.rows)
            if not re.sub(edge, "", row).strip() and {y + 1, y + 2} & set(walled) and row.strip()
            if not set(self.rows[y + 1]) & set("▼●★")
        )
        self.boxes = [range(*found.span()) for found in re.finditer(edge, self.rows[self.top])]
        left = self.boxes[0].start
        self.bottom = next(y for y in range(self.top, 99) if self.rows[y][left] in "╰┗╚")
        self.best, self.heads = set(), set()

    def name_at(self, x):
        box = next(box for box in self.boxes if x in box[1:-1])
        inside = (row[box.start + 1 : box.stop - 1] for row in self.rows[self.top + 1 :])
        return next(filter(None, map(str.strip, inside)))

    def transitions(self):
        found = Counter()
        for y, away, roots in ((self.top, UP, "┴┸┷┻"), (self.bottom, DOWN, "┬┰┯┳")):
            for x in (x for x, glyph in enumerate(self.rows[y]) if glyph in roots):
                action = self.action_at(x, y, away[1])
                for target, label in self.follow(x, y, away, ""):
                    chance = re.search(r"([\d.]+)%", label)
                    reward = re.search(r"[+-][\d.]+", label)
                    assert chance or reward or label.strip() == "0"
                    odds = (
                        float(chance[1]) / 100 if chance else 1,
                        float(reward[0] if reward else 0),
                    )
                    found[self.name_at(x), action, target, *odds] += 1
        assert len(self.heads) == sum(map("".join(self.rows).count, "▼▲")) == found.total()
        return found

    def action_at(self, x, y, away):
        while self.rows[y][x] not in "●★":
            y += away
        row = self.rows[y]
        (name,) = re.findall(r"^ ([a-z]+)", row[x + 1 :]) + re.findall(r"([a-z]+) $", row[:x])
        if row[x] == "★":
            self.best.add((self.name_at(x), name))
        return name

    def follow(self, x, y, way, label):
        while True:
            x, y = x + way[0], y + way[1]
            glyph = self.rows[y][x]
            if glyph in "▼▲":
                assert (way, y + way[1]) == (
                    (DOWN, self.top) if glyph == "▼" else (UP, self.bottom)
                )
                self.heads.add((x, y))
                yield self.name_at(x), label
                return
            if way[0] and glyph in "│┃":
                continue
            if way[0] and glyph == " ":
                rest = self.rows[y][x:] if way == RIGHT else self.rows[y][x::-1]
                text = re.match(r" [-+\d.%]+( [-+\d.%]+)? ", rest)[0]
                assert not label
                x, label = x + way[0] * (len(text) - 1), text[:: way[0]]
                continue
            back = (-way[0], -way[1])
            assert glyph in EXITS[back], (x, y)
            for onward in (each for each in EXITS if each != back and glyph in EXITS[each]):
                yield from self.follow(x, y, onward, label)
            return


def test_following_every_line_of_a_diagram_gives_back_the_world():
    read = 0
    for seed in range(60):
        world = random_world(seed)
        picture = solved(world, cursor=seed % len(world.states))
        picture = replace(picture, q=None) if seed % 3 else picture
        choices = np.argwhere(picture.best & (world.mdp.allowed.sum(axis=1) > 1)[:, None])
        for width, height in SIZES:
            if Board(None).fits_whole(picture, width, height):
                reader = Reader(drawn(picture, width, height))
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
        lines = text_of(drawn(solved(world_of(rows)), 78, 21))
        return [
            [(text_width(line[:x]), glyph) for x, glyph in enumerate(line) if "─" <= glyph <= "▼"]
            for line in lines
        ]

    assert strokes({"high": "充足", "search": "找罐子", "wait": "[/]\x07"}) == strokes({})


def test_names_are_never_shortened_until_they_look_alike():
    names = {"high": "the battery of the robot is high", "low": "the battery of the robot is low"}
    picture = solved(world_of([[names.get(cell, cell) for cell in row] for row in ROBOT]), q=None)
    assert not Board(None).fits_whole(picture, 42, 10)
    text = "\n".join(text_of(drawn(picture, 100, 21)))
    assert "is high" in text
    assert "is low" in text


def test_many_actions_that_are_alike_share_a_node_and_show_the_range_of_their_q_values():
    world = world_of([("B", f"bet {n}", "over", 0.5, r) for n in range(10) for r in (-1.1, 0.9)])
    q = np.linspace(-0.3, 0.6, 20).reshape(10, 2).T
    text = "\n".join(text_of(drawn(Picture(world, q=q, tried=q < 0.5), 78, 13)))
    assert "10 actions" in text
    assert "-0.300…0.458" in text
    assert text.count("50%") == 2


def test_an_outcome_that_ends_the_episode_does_not_point_at_a_state_that_goes_on():
    world = world_of([("a", "go", "b", 1, 1), ("b", "leave", "a", 1, 5)])
    world = replace(world, mdp=replace(world.mdp, terminated=np.array([False, True])))
    read = Reader(drawn(solved(world, q=None), 78, 13)).transitions()
    assert set(read) == {("a", "go", "b", 1, 1), ("b", "leave", "end", 1, 5)}


def test_a_chance_is_never_rounded_to_certain_or_impossible():
    world = world_of([("a", "go", "a", 0.99999, 0), ("a", "go", "b", 0.00001, 0)])
    text = "\n".join(text_of(drawn(Picture(world), 78, 13)))
    assert ">99.9%" in text
    assert "<0.1%" in text


def test_only_the_outcome_that_happened_is_marked():
    picture = Picture(world_of(ROBOT), walker=0, taken=Move(1, 0, 0, -3.0))
    marked = [s.text for line in drawn(picture, 78, 13) for s in spans(line) if "code" in s.ink]
    assert [text for text in marked if re.search(r"\w", text)] in (
        ["60%", "search"],
        ["search", "60%"],
    )
    assert len([text for text in marked if text in ("▼", "▲")]) == 1


def test_a_learners_guess_is_not_called_the_best():
    world = world_of(ROBOT)
    assert "★ best" in text_of(drawn(solved(world), 78, 21))[-1]
    assert "★ favourite" in text_of(drawn(solved(world, tried=world.mdp.allowed), 78, 21))[-1]


def test_a_backup_diagram_keeps_the_best_action_and_counts_what_it_leaves_out():
    world = gambler()
    picture = solved(world, cursor=world.states.index("$50"))
    text = "\n".join(text_of(drawn(picture, 78, 15, wants_diagram=True)))
    assert re.search(r"\$100 +\$0", text)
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
        assert re.findall("[a-z]+", lines[1]) == world.states
        assert lines[-2].split() == [row[2] for row in rows if row[0] == name]
