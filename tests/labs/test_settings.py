import pytest

from rltui.common.errors import InputError
from tests.labs.helpers import open_lab


@pytest.mark.parametrize("name", ["slip", "epsilon"])
@pytest.mark.parametrize(
    ("given", "chance"), [(20, 0.2), ("5,6", 0.056), ("２０", 0.2), ("20%", 0.2), (100, 1), (1, 1)]
)
def test_a_chance_may_be_a_bare_percentage(name, given, chance):
    assert getattr(open_lab("qlearn", **{name: given}).settings, name) == chance


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("slip", 1.5),
        ("slip", 101),
        ("slip", "200%"),
        ("slip", "6/3"),
        ("slip", True),
        ("gamma", 90),
    ],
)
def test_what_is_no_percentage(name, given):
    with pytest.raises(InputError, match=name):
        open_lab("grid", **{name: given})


@pytest.mark.parametrize("more", ["", "initial = 1"])
def test_a_scene_that_suits_predict_is_not_held_to_the_limits_of_qlearn(more, tmp_path):
    (path := tmp_path / "many.toml").write_text(f"gamma = 0.5\nruns = 20000\n{more}")
    assert open_lab("grid", str(path)).settings.gamma == 0.5
    with pytest.raises(InputError, match="runs must be"):
        open_lab("qlearn", str(path))


@pytest.mark.parametrize("line", ["runs = 0", "learner = 'nobody'", "policy = 'none'"])
def test_a_setting_that_suits_no_lab_is_not_passed_over(line, tmp_path):
    (path := tmp_path / "odd.toml").write_text(f"episodes = 5\n{line}")
    with pytest.raises(InputError, match=f"{line.split()[0]} must be"):
        open_lab("grid", str(path))
