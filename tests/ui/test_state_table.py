from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.ui.views.states import Depiction
from rltui.ui.views.states.search import matches
from tests.ui.small_worlds import board_alone, pixels_of, places_of, solved, text_of, world_of


def table_of(picture, width=78, height=21):
    """Its heading and rows, without the pictures over them or the panel's blank rows."""
    lines = text_of(board_alone(False).draw(picture, width, height))
    first = next(y for y, line in enumerate(lines) if line.split()[:1] == ["state"])
    return [line.strip() for line in lines[first:] if line]


def corridor(length):
    return world_of([(str(n), "on", str(n + 1), 1, 1) for n in range(length - 1)])


class CountedNames(Sequence):
    def __init__(self, count):
        self.count, self.read = count, 0

    def __len__(self):
        return self.count

    def __getitem__(self, index):
        self.read += 1
        return f"room {range(self.count)[index]}"


def test_a_long_table_reads_only_a_few_of_its_names():
    names = CountedNames(20_000)
    lines = table_of(solved(replace(corridor(20_000), states=names), 2, cursor=12_345))
    assert any(line.startswith("▶ room 12345") for line in lines)
    assert names.read < 500


def test_of_a_thousand_actions_the_best_lead_and_the_rest_are_counted():
    world = world_of([("shop", f"buy {n}", "home", 1, -abs(n - 700)) for n in range(1000)])
    row = table_of(solved(world))[1]
    assert row.split()[2:5] == ["★buy", "700", "0.000"]
    assert f"+{1000 - row.count('buy')} more" in row


def test_costs_are_shown_as_written_and_the_least_is_best():
    world = world_of([("a", "bus", "b", 1, 2), ("a", "taxi", "b", 1, 9)], sign=-1)
    heads, row, end = table_of(solved(world))
    assert heads.split() == ["state", "value", "bus", "taxi"]
    assert [word for word in row.split() if "." in word] == ["2.000", "★2.000", "9.000"]
    assert end.split()[-1] == "end"


def test_an_untried_action_and_a_state_without_a_value_are_marked():
    world = world_of([("a", "bus", "b", 1, 2), ("a", "taxi", "b", 1, 9)])
    tried, valueless = np.array([[True, False]] * 2), np.array([True, False])
    row = table_of(solved(world, best=None, tried=tried, valueless=valueless))[1]
    assert "✗9.000" in row
    assert row.split()[-3:] == ["2.000", "·", "start"]


def test_the_strip_shows_one_peak_and_one_trough_among_thousands_of_states():
    values = np.zeros(7000)
    values[[1000, 6000]] = 4, -4
    block = board_alone().draw(Depiction(corridor(7000), values, cursor=3500), 82, 21)
    lines, pixels = text_of(block), pixels_of(block)
    top, bottom = (next(y for y, line in enumerate(lines) if f" {n}.00" in line) for n in (4, -4))
    peak, trough = places_of("good", pixels), places_of("bad", pixels)
    assert ({x for x, _ in peak}, {x for x, _ in trough}) == ({20}, {70})
    assert (peak[0][1] // 2, trough[-1][1] // 2) == (top, bottom)
    assert lines[bottom + 1].index("▲") == 45


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("5", ["5", "15", "(5,1)"]),
        ("５", ["5", "15", "(5,1)"]),
        ("( 5, 1 )", ["(5,1)"]),
        ("low", ["low", "Low", "slow"]),
        ("Low", ["Low", "low", "slow"]),
        ("雨", ["下雨"]),
        ("[", ["[/]"]),
    ],
)
def test_a_search_puts_whole_names_first(typed, found):
    names = ["15", "slow", "Low", "(5,1)", "low", "5", "下雨", "[/]"]
    world = replace(corridor(len(names)), states=names)
    assert [names[state] for state in matches(world, typed)] == found


def test_a_search_for_nothing_asks_for_a_name():
    with pytest.raises(InputError, match="Type a state's name"):
        matches(corridor(3), "  ")
