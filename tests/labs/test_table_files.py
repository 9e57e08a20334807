"""Tables among the labs: which lab opens what, and Ctrl+S."""

import os
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.labs import lab_class
from rltui.labs.scenes import load_scene, seems_to_open
from tests.labs.test_saving import playing, posix_only, save, written
from tests.ui.player import in_lab
from tests.worlds.table_helpers import ROBOT, refusal

MINE = """# Week 4: do not lose this note
gamma = 0.50   # impatient
transitions = [
    ["a", "go", "b", "1/3", 1],  # rarely
    ['a', 'go', 'a', '2/3', 0],
]
start = { a = 1 }
"""
SHEET = "s,a,next,p,r\na,go,b,0.33,1\na,go,a,0.66,0\n"


def load(lab, scene):
    return load_scene(lab_class(lab), scene)


@pytest.mark.parametrize(
    ("text", "name"), [(MINE, "mine.toml"), (SHEET, "mine.csv"), ('gym = "Taxi-v4"', "taxi.toml")]
)
def test_grid_sends_a_table_to_mdp_and_qlearn_takes_it(text, name):
    said = refusal(load, "grid", written(text, name))
    assert said == f"{name}: This lab takes only maps. For a table, use the lab “mdp”."
    assert load("qlearn", name).world().states == load("mdp", name).world().states


def test_grid_sends_a_table_to_mdp_from_the_command_line_too():
    assert "“mdp”" in refusal(load("grid", "classic").changed, {"gym": "Taxi-v4"})
    assert "“mdp”" in refusal(load, "grid", "robot")


def test_another_lab_names_mdp_too():
    assert "a scene for the lab “mdp”" in refusal(load, "slots", written(MINE))


@posix_only
@pytest.mark.parametrize(("text", "states"), [(SHEET, 2), (MINE, 2), ("S . +1", 3)])
def test_a_world_may_come_down_a_pipe(text, states):
    out, into = os.pipe()
    os.write(into, text.encode())
    os.close(into)
    assert len(load("qlearn", f"/dev/fd/{out}").world().states) == states
    os.close(out)


@pytest.mark.parametrize("lab", ["mdp", "qlearn"])
@pytest.mark.parametrize("scene", ["robot", "blackjack", "taxi"])
def test_a_saved_table_opens_as_it_was_in_both_labs_and_holds_no_unused_keys(lab, scene):
    text = save(lab, scene, "copy.toml", gamma=0.5)
    assert load(lab, "copy.toml") == load(lab, scene).changed({"gamma": 0.5})
    assert not tomllib.loads(text).keys() & set(load(lab, scene).unused())
    assert load("mdp", "copy.toml").world().states == load("qlearn", "copy.toml").world().states


def test_a_map_saved_by_qlearn_holds_no_keys_of_a_table():
    text = save("qlearn", "classic", "copy.toml")
    assert not tomllib.loads(text).keys() & {"transitions", "start", "gym", "gym_options"}


def test_saving_changes_only_what_was_turned():
    assert save("mdp", written(MINE), gamma=0.25) == MINE.replace("0.50", "0.25")


@pytest.mark.parametrize(
    "world",
    [
        {"transitions": ROBOT},
        {"gym": "FrozenLake-v1", "gym_options": {"desc": ["SG"]}},
        {"map": "S +1"},
    ],
)
@pytest.mark.parametrize(
    "text", [MINE, '# Week 4\nmap = "S . +1"\nslip = 0\n', '# Week 4\ngym = "Taxi-v4"\n']
)
def test_saving_another_world_over_a_file_leaves_nothing_of_the_last(text, world):
    meant = load("qlearn", written(text)).changed(world)
    assert save("qlearn", "mine.toml", **world).startswith("# Week 4")
    assert load("qlearn", "mine.toml") == meant


NAMES = st.text("a1.0 #'\"\\[],\n\x00\x7f貓😀", min_size=1, max_size=4).filter(str.strip)


@given(
    st.lists(st.tuples(NAMES, NAMES, NAMES, st.floats(-1e9, 1e9)), min_size=1, max_size=1), NAMES
)
def test_any_names_survive_saving(rows, other):
    ((state, action, after, reward),) = rows
    table = [[state, action, after, "1/3", reward], [state, action, other, 0.66, 0]]
    save("mdp", "robot", "copy.toml", transitions=table, start={other: 1})
    assert load("mdp", "copy.toml") == load("mdp", "robot").changed(
        {"transitions": table, "start": {other: 1}}
    )


async def test_a_spreadsheet_is_saved_beside_itself_as_a_scene():
    async with playing("mdp", written(SHEET, "mine.csv")) as player:
        assert "Rescaled" in player.words
        await player.press("ctrl+s", "enter")
        assert "rltui play mdp mine.toml" in player.words
    assert Path("mine.csv").read_text() == SHEET
    assert load("mdp", "mine.toml") == load("mdp", "mine.csv")


async def test_the_menu_lists_tables_without_reading_their_rows(monkeypatch):
    written("transitions = [\n" + '["a", "go", "a", 1, 0],\n' * 5000 + "]", "long.toml")
    async with in_lab("mdp") as player:
        monkeypatch.setattr("rltui.worlds.tables.files.parse_scene", None)
        player.page.choose_scene()
        await player.settle()
        assert "The gambler's problem" in player.words
        assert "long.toml" in player.words
    assert not seems_to_open(lab_class("grid"), Path("long.toml"))
