"""Maps as people write and save them."""

import random
from pathlib import Path

import pytest

from rltui.common.errors import InputError
from rltui.labs import lab_class
from rltui.labs.saving import save_scene
from rltui.labs.scenes import Scene, bundled_scenes, load_scene, open_scene
from tests.labs.helpers import answer, open_lab

CLASSIC = ((".", ".", ".", "+1"), (".", "#", ".", "-1"), ("S", ".", ".", "."))
LAKE = ["SFFFF", "FHFFH", "FFHFG"]


def notices(map_):
    return " ".join(open_lab("grid", map=map_).settings.notices())


@pytest.mark.parametrize(
    ("name", "text", "notice"),
    [
        ("map.txt", ". . . +1\n. # . -1\nS . . .\n", ""),
        ("map", "\n    . . . +1\r\n\t. # . -1\r\n\n  s . . .", ""),
        ("bare.toml", ". . . +1\n. # . -1\nS . . .\n", ""),
        ("scene.txt", 'map = ". . . +1\\n. # . -1\\nS . . ."', ""),
        ("wide.txt", "．　．　．　＋１\n。　＃　。　−１\nＳ　．　．　．", ""),
        ("tight.txt", "...+1\n.#.-1\nS...", "each character"),
        ("map.csv", '.,.,.,"+1"\n., #, ., -1\nS,.,.,.', ""),
        ("map.csv", ";;;+1\n;#;;-1\nS;;;", "read as floor"),
        ("map.csv", ",,,,\n,.,.,.,+1\n,.,#,.,-1\n,S,.,.,.\n,,,,", "left out"),
        ("map.tsv", "\t\t\t+1\n\t#\t\t-1\nS\t\t\t", "read as floor"),
        ("map.md", "| . | . | . | +1 |\n| . | # | . | -1 |\n| S | . | . | . |", "left out"),
        ("rows.toml", 'map = [". . . +1", ". # . -1", "S . . ."]', ""),
        ("cells.toml", 'map = [["", ".", ".", "+1"], [".", "#", ".", -1], ["S", ".", " ", "."]]', ""),
    ],
)  # fmt: skip
@pytest.mark.parametrize("lab", ["grid", "qlearn"])
def test_ways_of_saving_the_classic_world(lab, name, text, notice):
    Path(name).write_text(text, "utf-8")
    scene = open_scene(lab_class(lab), name)
    told = " ".join([*scene.notices, *scene.settings.notices()])
    assert open_lab(lab, name).layout.cells == CLASSIC
    assert notice in told and bool(notice) == bool(told)


def test_a_maze_without_spaces():
    assert answer("grid", map="#####\n#S..#\n#.#1#\n#####")["values"][1][1] == pytest.approx(0.6206)


@pytest.mark.parametrize(
    "lake", ["\n".join(LAKE), LAKE, [list(row) for row in LAKE], [" ".join(r).lower() for r in LAKE]]
)  # fmt: skip
def test_frozen_lakes_letters(lake):
    result = answer("grid", map=lake, gamma=0.99, slip="2/3", step_reward=0, reward_on="entry")
    assert result["values"][0][0] == pytest.approx(0.4048, abs=5e-5)
    assert "H as an exit worth 0" in notices(lake)


@pytest.mark.parametrize("written", ["SFF\nFHG", ["SFF", "FHG"], [["S", ".", "."], [".", 0, 1]]])
def test_a_map_stays_as_written_until_it_is_edited(written):
    lab = open_lab("grid", map=written)
    loaded = lab.settings.map
    lab.do("paint", x=2, y=2, cell=".")
    assert lab.settings.map == loaded
    lab.do("wall", x=2, y=2)
    assert lab.layout.cells[0] == ("S", "#", ".") and lab.layout.exits[1].tolist() == [0, 1, 1]
    lab.do("undo")
    save_scene(type(lab), lab.settings, Scene(lab.settings), Path("saved.toml"))
    assert load_scene(type(lab), "saved.toml").map == lab.settings.map == loaded


@pytest.mark.parametrize("seed", range(30))
def test_any_separator_gives_the_same_map(seed):
    rng = random.Random(seed)
    kinds = [".", ".", "#", "+1", "-2.5", "0", "~-0.5", "10"]
    width = rng.randint(2, 5)
    cells = [["S", *rng.choices(kinds, k=width - 1)]]
    cells += [rng.choices(kinds, k=width) for _ in range(rng.randint(0, 3))]
    for separator in (" ", "   ", "\t", ",", ", ", " , ", ";", "|", " | "):
        layout = open_lab("grid", map="\n".join(map(separator.join, cells))).layout
        assert layout.cells == tuple(map(tuple, cells))


@pytest.mark.parametrize(
    ("map_", "words"),
    [
        ("0 0 0 1\n0 # 0 -1\nS 0 0 0", "each of the 8 zeros ends the walk"),
        ("0010\n1000\n0110", "“0010” was read as one number"),
        ("0,1\n1,0", "“0,1” was read as one number"),
        ("0 0 1\n1 0 0", "no floor and starts on an exit"),
        ("0,0,1\n1,0,0", "no floor and starts on an exit"),
        ([[0, 0, 1], [1, 0, 0]], "no floor and starts on an exit"),
        ("-1 -1 +10\nS -1 -1", "any move off the start ends the walk"),
        ("S # . +1", r"cut the start, (1,1), off from every exit"),
        ("S . .", "no exit"),
        ("S\t\t+1\n.\t\t.", "between tabs were skipped"),
        (",0,1,2\n0,S,.,.\n1,.,.,+1", "0 1 2… along the map's edge"),
        ("3 . . +1\n2 . # .\n1 S . .", "along the map's edge"),
    ],
)
def test_a_map_that_opens_but_is_probably_a_mistake(map_, words):
    assert words in notices(map_)


@pytest.mark.parametrize(
    "map_", ["S +1", "S . 0", "-1 S +1", "+10\n.\nS", "S . 0,5", "S\t.\t+1", "S . +1\n# # #\n. # #"]
)
def test_ordinary_maps_get_no_notice(map_):
    assert notices(map_) == ""


def test_bundled_scenes_get_no_notice():
    for name in bundled_scenes(lab_class("grid")):
        assert open_lab("grid", name).settings.notices() == []


def test_a_comma_in_a_spreadsheets_file_is_never_a_decimal_point():
    Path("two.csv").write_text("0,1\n1,0")
    assert open_lab("grid", "two.csv").layout.cells == (("0", "1"), ("1", "0"))


@pytest.mark.parametrize(
    ("map_", "words"),
    [
        ("S010\n0001", "“010” could be one exit or several squares"),
        ("S..+0.5", "could be one exit or several squares"),
        ("SFF\nFG", "row 2, column 3"),
        ("S.X\n..G", "row 1, column 3: “X”"),
        ("S,.,+1\n.,.", "row 2, column 3"),
        ("S . +1  # the goal", "can't hold comments"),
        ("S . 1,000", "“1,000” is not a cell"),
        ("." * 201, "200×200"),
        (".," * 300, "200×200"),
        ([], "empty"),
        ("\t\t\n\t\t", "empty"),
        ([[True]], "a list of rows"),
        (5, "a list of rows"),
    ],
)
def test_refusals(map_, words):
    with pytest.raises(InputError, match=words):
        open_lab("grid", map=map_)


def test_only_one_cell_can_be_painted():
    with pytest.raises(InputError, match="is not a cell"):
        open_lab("grid", map="S\n.").do("paint", x=1, y=1, cell="..")


@pytest.mark.parametrize("name", ["map.tsv", "map.txt"])
def test_a_row_of_empty_cells_between_tabs_is_floor(name):
    Path(name).write_text("S\t.\t1\n\t\t\n\t#\t-1\n")
    assert open_lab("grid", name).layout.cells[1:] == ((".", ".", "."), (".", "#", "-1"))


def test_a_drawn_maze_has_spaces_for_floor():
    drawn = "  #####\n  #S  #\n  # #1#\n  #####\n"
    assert answer("grid", map=drawn) == answer("grid", map="#####\n#S..#\n#.#1#\n#####")
    assert "a space as floor" in notices(drawn)
