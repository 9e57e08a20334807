"""The bundled figures against Sutton and Barto's.

Each value is from an independent simulation with many more runs, beside the standard error to
expect at the figure's own number.
"""

import numpy as np
import pytest

from rltui.labs.figures import bundled_figures
from tests.labs.helpers import figure_lines

# By figure: a stretch of its x axis, and each line's mean there, with its standard error.
STRETCHES = {
    "2.2": [(901, 1000, [0.366, 0.592, 0.798], 0.011)],
    "2.3": [(901, 1000, [0.857, 0.754], 0.007)],
    "2.4": [(901, 1000, [1.497, 1.371], 0.014), (11, 11, [1.10], 0.03)],
    "2.5": [(901, 1000, [0.853, 0.727, 0.491, 0.279], 0.011)],
    "drift": [(9001, 10_000, [0.450, 0.756], [0.018, 0.009])],
    "random-walk": [(91, 100, [0.035, 0.055, 0.069, 0.100, 0.083, 0.094, 0.107], 0.004)],
    "windy": [(1, 170, [48.3], 0.2)],
    "cliff": [(401, 500, [-26.9, -50.4, -20.8], 0.7)],
    "6.5": [(11, 50, [0.899, 0.243], 0.009), (251, 300, [0.126, 0.068], 0.009)],
    "8.2": [(3, 10, [245, 25.6, 17.3], [15, 1.1, 0.4])],
}


def assert_within_four_errors(ours, known, error):
    assert (np.abs(np.subtract(ours, known)) <= 4 * np.array(error)).all(), (ours, known)


def test_all_twelve_are_checked():
    assert bundled_figures().keys() == {*STRETCHES, "2.6", "7.2"}
    assert len(bundled_figures()) == 12


@pytest.mark.parametrize("name", STRETCHES)
def test_curves(name):
    for seed in (0, 1):
        lines = figure_lines(name, seed)
        assert len(lines) == len(STRETCHES[name][0][2])
        assert all(line.x.tolist() == list(range(1, len(line.y) + 1)) for line in lines)
        for first, last, known, error in STRETCHES[name]:
            means = [line.y[first - 1 : last].mean() for line in lines[: len(known)]]
            assert_within_four_errors(means, known, error)


def test_the_parameter_study():
    lines = figure_lines("2.6")
    assert_within_four_errors([line.y.max() for line in lines], [1.33, 1.40, 1.48, 1.47], 0.015)
    for line, best in zip(lines, [1 / 16, 1 / 4, 1 / 2, 1], strict=True):
        assert line.y[line.x.tolist().index(best)] > line.y.max() - 0.015
        assert line.se == pytest.approx(0.014, abs=0.004)


def test_the_n_step_study():
    for seed in (0, 1):
        lines = figure_lines("7.2", seed)
        lowest = [0.344, 0.275, 0.265, 0.279, 0.322, 0.365, 0.447]
        assert_within_four_errors([line.y.min() for line in lines], lowest, 0.006)
        assert lines[0].x == pytest.approx(np.arange(1, 11) / 10)


@pytest.mark.parametrize(("name", "steps"), [("2.4", "pulls"), ("cliff", "episodes"), ("random-walk", "episodes")])  # fmt: skip
def test_a_standard_error_is_how_much_a_point_varies_between_seeds(name, steps):
    firsts = [figure_lines(name, seed, runs=20, **{steps: 12})[0] for seed in range(30)]
    spread = np.std([line.y for line in firsts], axis=0, ddof=1)
    claimed = np.sqrt(np.mean([line.se**2 for line in firsts], axis=0))
    assert np.median(spread[claimed > 0] / claimed[claimed > 0]) == pytest.approx(1, abs=0.25)
