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
