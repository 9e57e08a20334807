"""The neuron lab, against torch, least squares and its own plain code."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.labs import lab_class
from rltui.labs.neuron.names import all_names
from rltui.labs.scenes import load_scene
from tests.labs.helpers import answer, open_lab

SHAPES = [(units, bias, relu) for units in (0, 1, 5) for bias in (0, 1) for relu in (0, 1)]


def random_lab(units, bias, relu):
    rng = np.random.default_rng([units, bias, relu])
    start = {name: rng.normal() for name in all_names(units)}
    points = rng.normal(size=(7, 2)).tolist()
    shape = {"units": units, "bias": bool(bias), "relu": bool(relu)}
    return open_lab("neuron", points=points, start=start, rate=0.03, **shape)


@pytest.mark.parametrize(("units", "bias", "relu"), SHAPES)
def test_losses_slopes_and_steps_are_torchs(units, bias, relu):
    torch = pytest.importorskip("torch")
    nn, lab = torch.nn, random_lab(units, bias, relu)
    layers, names = [nn.Linear(1, units or 1, bias=bias)], [["w"], ["b"]]
    if units:
        layers += [nn.ReLU() if relu else nn.Identity(), nn.Linear(units, 1, bias=bias)]
        names = [*([f"{letter}{n + 1}" for n in range(units)] for letter in "wbv"), ["b"]]
    net = nn.Sequential(*layers).double()
    pairs = list(zip(net.parameters(), names if bias else names[::2], strict=True))
    for tensor, own in pairs:
        tensor.data = torch.tensor([*map(lab.value, own)], dtype=float).view_as(tensor)
    xs, ys = torch.tensor(lab.settings.points, dtype=float).split(1, dim=1)
    for _ in range(20):
        net.zero_grad()
        loss = nn.MSELoss()(net(xs), ys)
        loss.backward()
        assert lab.loss() == pytest.approx(loss.item(), rel=1e-10)
        for tensor, own in pairs:
            assert [*map(lab.slope, own)] == pytest.approx(tensor.grad.ravel().tolist(), abs=1e-10)
            tensor.data -= 0.03 * tensor.grad
        lab.do("step")


@pytest.mark.parametrize(("units", "bias", "relu"), SHAPES)
def test_what_is_drawn_is_what_the_plain_code_gives(units, bias, relu):
    lab, along = random_lab(units, bias, relu), np.linspace(-2, 2, 5)
    fit = lab.fit
    drawn = fit.land.predictions(fit.here.values, along)
    assert drawn == pytest.approx([fit.net.forward(x) for x in along])
    for name in fit.weights:
        for value, loss in zip(along, fit.land.valley(fit.here.values, name, along), strict=True):
            lab.do("turn", weight=name, to=float(value))
            assert loss == pytest.approx(np.mean([lab.error(n) ** 2 for n in range(1, 8)]))


def test_one_neuron_settles_on_the_least_squares_line():
    result, points = answer("neuron", "falling"), open_lab("neuron", "falling").settings.points
    assert result["outcome"] == "settled"
    assert [*result["weights"].values()] == pytest.approx(
        np.polyfit(*np.transpose(points), 1), 1e-3
    )
    assert result["loss"] == pytest.approx(result["best_line_loss"])


@pytest.mark.parametrize(
    ("rate", "first", "last"),
    [
        (0.02, "downhill", "settled"),
        (0.1, "downhill", "settled"),
        (0.15, "overshot", "settled"),
        (0.2, "overshot", "overshot"),
        (0.25, "uphill", "diverged"),
    ],
)
def test_each_rate_is_told_what_it_did(rate, first, last):
    lab = open_lab("neuron", rate=rate)
    lab.do("step")
    assert lab.outcome() == first
    assert lab.loss() == pytest.approx(1 + 11.25 * (1 - 10 * rate) ** 2)
    lab.do("finish")
    assert lab.outcome() == last


@pytest.mark.parametrize("mend", [("set", {"rate": 0.1}), ("turn", {"weight": "w", "to": 1e7})])
def test_a_net_that_has_diverged_starts_again_when_touched(mend):
    lab = open_lab("neuron", rate=1)
    lab.do("finish")
    lab.do(mend[0], **mend[1])
    assert (lab.value("w"), lab.finished()) == (0.5, False)


def test_rewiring_keeps_the_weights_that_remain():
    lab = open_lab("neuron", "hill", units=2)
    lab.do("step", times=5)
    before = lab.fit.here.values
    lab.do("rewire", setting="units")
    assert lab.weight_count() == 10 and before.items() <= lab.fit.here.values.items()
    lab.do("rewire", setting="bias")
    lab.do("step")
    assert lab.weight_count() == 6 and lab.prediction(0) == 0


@pytest.mark.parametrize("units", [0, 8])
@pytest.mark.parametrize("rate", [0, 10])
@pytest.mark.parametrize("points", [[[0, 0]], [[1000, -1000], [-1000, 1000]], [[1e-300, 1]] * 200])
def test_extremes_give_finite_numbers(units, rate, points):
    start = dict.fromkeys(all_names(units), 1000)
    lab = open_lab("neuron", units=units, rate=rate, points=points, start=start, steps=30)
    assert json.dumps(complete(lab.report()).with_curves().json, allow_nan=False)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("points = []", "at least one point"),
        ("points = [1, 2]", r"point 1: Write it as \[x, y\]"),
        ("points = [[1, 2], [3, 4, 5]]", "point 2"),
        ("points = [[1, nan]]", "y must be a number from -1,000 to 1,000"),
        ("points = [[true, 1]]", "x must be a number"),
        ("points = [[2024, 1]]", "x must be a number from"),
        (f"points = {[[1, 2]] * 201}", "201 is past the limit of 200"),
        ("start = [1]", "by name"),
        ("start = { w9 = 1 }", "no weight or bias “w9”"),
        ("start = { w = 'big' }", "not a number"),
    ],
    ids=range(10),
)
def test_a_bad_scene_is_told_what_to_mend(text, complaint):
    Path("mine.toml").write_text(text)
    with pytest.raises(InputError, match=complaint):
        load_scene(lab_class("neuron"), "mine.toml")


def test_the_manuals_scene_is_fitted():
    manual = (Path(__file__).parents[2] / "docs/neuron.md").read_text("utf-8")
    Path("tea.toml").write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    result = answer("neuron", "tea.toml")
    assert result["loss"] < result["best_line_loss"] / 5


def test_it_loads_no_torch():
    code = "import sys, rltui.ui.views.neuron; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_frozen_biass_slope_does_not_pile_up_over_steps():
    lab = open_lab("neuron", "falling", bias=False, rate=0.01)
    for _ in range(3):
        errors = lab.fit.land.errors(lab.fit.here.values)
        lab.do("step")
        assert lab.fit.net.bias.slope == pytest.approx(2 * errors.mean())
    lab.fit.slopes()
    errors = lab.fit.land.errors(lab.fit.here.values)
    assert lab.fit.net.bias.slope == pytest.approx(2 * errors.mean())
