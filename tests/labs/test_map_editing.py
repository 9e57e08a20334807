"""The editor's actions on teleports, wind and back-to-start squares."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from rltui.common.errors import InputError
from rltui.labs.saving import save_scene
from rltui.labs.scenes import Scene, load_scene
from rltui.worlds.maps.world import MOVES
from tests.labs.helpers import open_lab
from tests.worlds.plain_maps import random_map


def rows(lab):
    return " / ".join(map(" ".join, lab.layout.cells))


def editing(map_):
    return open_lab("qlearn", map=map_.replace(" / ", "\n"))


def test_a_teleport_is_placed_in_two_steps_and_its_landing_can_be_moved():
    lab = editing("S . . +1")
    lab.do("teleport", x=2, y=1, reward=10)
    assert rows(lab) == "S A+10A' . +1"
    lab.do("teleport", x=3, y=1)
    assert rows(lab) == "S A+10 A' +1"
    lab.do("teleport", x=3, y=1)
    lab.do("teleport", x=4, y=1)
    lab.do("teleport", x=2, y=1, reward=-0.5)
    lab.do("teleport", x=3, y=1, reward=0)
    assert rows(lab) == "S A-0.5 B+0B' +1A'"


@pytest.mark.parametrize(
    ("before", "x", "cell", "after"),
    [
        ("S A+1 A' .", 2, ".", "S . . ."),
        ("S A+1 A' A+2", 3, ".", "S . . ."),
        ("S A+1 A' A+2", 2, "#", "S # A' A+2"),
        ("S A+1 A' .", 3, "#", "S A+1A' # ."),
        ("S A+1 A' .", 3, "!-5", "S A+1A' !-5 ."),
        ("S A+1 A' .", 3, "+5", "S A+1 +5A' ."),
        ("S A+1 A' .", 1, "a’", "SA' A+1 . ."),
        ("S A+1 A' .", 2, "B+2", "S B+2B' . ."),
        ("S^ ^^ . .", 2, "S", "^ S^^ . ."),
        ("S ^^ . .", 2, "~-1", "S ~-1^^ . ."),
        ("S ^^ . .", 2, "+1", "S +1 . ."),
        ("S ~-1^^ . .", 2, "<", "S ~-1< . ."),
        ("S ~-1^^ . .", 2, ".", "S . . ."),
    ],
)
def test_painting_keeps_what_it_can(before, x, cell, after):
    lab = editing(before)
    lab.do("paint", x=x, y=1, cell=cell)
    assert rows(lab) == after
    lab.do("undo")
    assert rows(lab) == before


def test_resizing_keeps_a_pad_that_loses_its_landing():
    lab = editing("S A+1 B' A' B+2")
    lab.do("resize", width=3, height=2)
    assert rows(lab) == ". . . / S A+1A' ."


def test_wind_grows_weakens_turns_and_fills_a_column():
    lab = editing("+1 . / # . / ~-1 . / S .")
    for to, times, cell in (("up", 3, "S^^^"), ("down", 1, "S^^"), ("left", 12, "S" + "<" * 9)):
        lab.do("wind", x=1, y=1, to=to, times=times)
        assert lab.layout.cells[-1][0] == cell
    lab.do("wind", x=1, y=1, to="right", times=10)
    lab.do("wind_column", x=1, y=1)
    assert rows(lab) == "+1 . / # . / ~-1> . / S> ."


@pytest.mark.parametrize(
    ("action", "arguments", "words"),
    [
        ("wind", {"x": 4, "to": "up"}, r"\(4,1\) isn't floor"),
        ("wind_column", {"x": 3}, "isn't floor"),
        ("teleport", {"x": 3}, "can't land on a wall"),
        ("paint", {"x": 1, "cell": "B'"}, "B' is a landing with no pad"),
        ("paint", {"x": 4, "cell": "^"}, "only floor has wind"),
        ("send_back", {"x": 1, "reward": 1e7}, "past the limit"),
    ],
)
def test_a_refused_edit_changes_nothing(action, arguments, words):
    lab = editing("S A+1A' # +1")
    with pytest.raises(InputError, match=words):
        lab.do(action, y=1, **arguments)
    lab.do("undo")
    assert rows(lab) == "S A+1A' # +1"


def test_the_letters_run_out():
    lab = editing("S" + " ." * 21)
    for x in range(2, 22):
        lab.do("teleport", x=x, y=1, reward=1)
    with pytest.raises(InputError, match="at most 20 teleports"):
        lab.do("teleport", x=22, y=1, reward=1)


@pytest.mark.parametrize("seed", range(20))
def test_any_edits_can_be_saved_and_undone(seed):
    rng = random.Random(seed)
    lab = editing(random_map(rng).text)
    history = [lab.layout.cells]
    for _ in range(30):
        at = {"x": rng.randint(1, lab.layout.width), "y": rng.randint(1, lab.layout.height)}
        action, arguments = rng.choice(
            [
                ("paint", at | {"cell": rng.choice([".", "#", "S", "0", "~-1", "A", "A'", "vv"])}),
                ("teleport", at | {"reward": rng.choice([None, None, 2.5])}),
                ("send_back", at | {"reward": -100}),
                ("wind", at | {"to": rng.choice(MOVES)}),
                ("wind_column", at),
                ("wall", at),
                ("resize", {"width": rng.randint(1, 6), "height": rng.randint(1, 6)}),
            ]
        )
        with suppress(InputError):
            lab.do(action, **arguments)
        if lab.layout.cells != history[-1]:
            history.append(lab.layout.cells)
            assert not lab.layout.assumed
    save_scene(type(lab), lab.settings, Scene(lab.settings), Path("saved.toml"))
    assert load_scene(type(lab), "saved.toml").world().layout.cells == history[-1]
    assert len(history) > 5
    for cells in reversed(history):
        assert lab.layout.cells == cells
        lab.do("undo")
