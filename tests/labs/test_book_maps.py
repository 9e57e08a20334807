"""The bundled maps from Sutton and Barto, as they open. Learning is held to independent runs."""

import numpy as np
import pytest

from rltui.common.work import complete
from tests.labs.helpers import answer, open_lab

JUMPS = [22.0, 24.4, 22.0, 19.4, 17.5]


@pytest.mark.parametrize(
    ("lab", "method", "top_row"),
    [
        ("grid", "value", JUMPS),
        ("grid", "policy", JUMPS),
        ("grid", "random", [3.3, 8.8, 4.4, 5.3, 1.5]),
        ("qlearn", "value", JUMPS),
    ],
)
def test_jumps(lab, method, top_row):
    assert answer(lab, "jumps", method=method)["values"][0] == pytest.approx(top_row, abs=0.05)


@pytest.mark.parametrize(
    ("scene", "moves", "worth"),
    [("book-cliff", 13, -13), ("windy", 15, -15), ("dyna", 14, 0.95**13)],
)
def test_the_best_route(scene, moves, worth):
    lab = open_lab("grid", scene)
    lab.do("finish")
    assert (lab.read("route_moves"), lab.read("start_value")) == (moves, pytest.approx(worth))


@pytest.mark.parametrize(
    ("scene", "curve", "episodes", "expected", "within"),
    [
        ("book-cliff", "return", slice(400, 500), -50.4, 4),
        ("windy", "moves", slice(0, 170), 48.3, 1.2),
        ("dyna", "moves", slice(2, 10), 245, 45),
    ],
)
def test_learning_needs_no_settings(scene, curve, episodes, expected, within):
    report = complete(open_lab("qlearn", scene, runs=30).report()).with_curves().json
    mean = np.mean(report["curves"][curve][0]["y"][episodes])
    assert mean == pytest.approx(expected, abs=within) and report["episodes_cut_short"] == 0


@pytest.mark.parametrize("lab", ["grid", "qlearn"])
def test_the_cliff_has_no_values_and_is_no_trouble(lab):
    result = answer(lab, "book-cliff")
    assert result["values"][3][1:11] == result["policy"][3][1:11] == [None] * 10
    assert result["no_value"] == []


def test_no_episode_begins_on_the_cliff_and_it_is_not_measured():
    lab = open_lab("qlearn", map="S !-100 0", random_starts=True, episodes=50, epsilon=1)
    squares = set()
    while not lab.read("finished") and len(squares) < 2 and lab.read("moves") < 500:
        lab.do("step")
        squares.add(lab.read("walker"))
    assert squares == {"(1,1)"}
    assert lab.read("error") == pytest.approx(abs(lab.read("start_value") + 0.4))
