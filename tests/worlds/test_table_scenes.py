"""The bundled tables against published figures, by an independent solver and by the lab."""

import subprocess
import sys

import pytest

from rltui.common.files import CONTENT, read_toml
from rltui.labs.scenes import bundled_title
from scripts.scenes import FOLDER, SCENES
from tests.labs.helpers import answer
from tests.worlds.table_helpers import bundled, solved


def independently(scene, method="value", **values):
    return solved(bundled(scene).changed(values).world(), at_random=method == "random")


def by_the_lab(scene, **values):
    return answer("mdp", scene, **values)


@pytest.fixture(params=[independently, by_the_lab])
def solve(request):
    return request.param


def worth(result, *states):
    return [result["values"][state] for state in states]


def test_the_robot_recharges(solve):
    result = solve("robot")
    assert (result["policy"]["high"], result["policy"]["low"]) == ("search", "recharge")
    # high = 3 + 0.9 × (0.7 × high + 0.3 × low), and low = 0.9 × high
    assert result["start_value"] == pytest.approx(3 / 0.127, abs=1e-4)


def test_the_student(solve):
    states = ("phone", "class 1", "class 2", "class 3")
    assert worth(solve("student"), *states) == pytest.approx([6, 6, 8, 10])
    at_random = worth(solve("student", method="random"), *states)
    assert at_random == pytest.approx([-2.31, -1.31, 2.69, 7.38], abs=0.005)


def test_the_gambler(solve):
    assert worth(solve("gambler"), "25", "50", "75") == pytest.approx([0.16, 0.4, 0.64], abs=1e-6)


def test_blackjack(solve):
    result = solve("blackjack")
    assert result["start_value"] == pytest.approx(-0.0466, abs=5e-5)
    sticks_from = {"": [17, 13, 13, 12, 12, 12, 17, 17, 17, 17], "soft ": [19, *[18] * 7, 19, 19]}
    for kind, totals in sticks_from.items():
        for shown, least in zip(["A", *range(2, 11)], totals, strict=True):
            played = [result["policy"][f"{kind}{total} vs {shown}"] for total in range(12, 22)]
            assert played == ["hit"] * (least - 12) + ["stick"] * (22 - least)


def test_the_random_walk(solve):
    result = solve("random-walk")
    assert worth(result, *"ABCDE") == pytest.approx([n / 6 for n in range(1, 6)], abs=1e-5)
    assert result["start_value"] == pytest.approx(0.5, abs=1e-5)


def test_the_bias_example(solve):
    result = solve("bias")
    assert worth(result, "A", "B") == pytest.approx([0, -0.1])
    assert result["policy"]["A"] == "right"
    assert bundled("bias").world().mdp.allowed.sum(axis=1).tolist() == [2, 10, 0]


@pytest.mark.parametrize(
    ("values", "start_value"),
    [
        ({}, -1.263323),
        ({"gym": "FrozenLake-v1", "gamma": 0.99}, 0.542026),
        ({"gym": "FrozenLake8x8-v1", "gamma": 0.99}, 0.414640),
        ({"gym": "FrozenLake-v1", "gym_options": {"map_name": "8x8"}, "gamma": 0.99}, 0.414640),
    ],
)
def test_gymnasiums_tables(solve, values, start_value):
    assert solve("taxi", **values)["start_value"] == pytest.approx(start_value, abs=1e-6)


@pytest.mark.parametrize("name", SCENES)
def test_a_generated_scene_is_what_its_script_writes(name):
    assert (FOLDER / f"{name}.toml").read_text("utf-8") == SCENES[name]()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.stem)
def test_a_bundled_table_has_plain_names_and_nothing_to_assume(path):
    scene = bundled(path.stem)
    assert scene.title.keys() == {"en", "zh-TW"}
    assert scene.notices() == []
    assert all("," not in name and len(name) <= 14 for name in scene.world().states)


def test_the_menu_finds_every_title_at_the_top_of_its_file():
    for path in (CONTENT / "scenes").glob("*/*.toml"):
        assert bundled_title(path) == read_toml(path)["title"]


def test_gymnasium_is_imported_only_for_its_tables():
    code = """
import sys
from rltui.labs import lab_class
from rltui.labs.scenes import load_scene
load_scene(lab_class("mdp"), "robot").world()
taxi = load_scene(lab_class("mdp"), "taxi")
assert "gymnasium" not in sys.modules
taxi.world()
assert "gymnasium" in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True, cwd=CONTENT.parent)
