"""What the pictures of a table's world say: the robot, the ends, the route, the fog and the flow."""

import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from rltui.labs.planning.taxi import STAND_SQUARES, Ride
from rltui.ui.drawing.lines import widest
from rltui.ui.views.states import Depiction, Move
from rltui.ui.views.states.city import draw_city
from rltui.ui.views.states.diagram import draw_diagram
from rltui.ui.views.states.layout import lay_out
from tests.labs.helpers import open_lab
from tests.ui.looking import pixels
from tests.ui.player import in_lab
from tests.ui.small_worlds import (
    board_alone,
    gambler,
    pixels_of,
    places_of,
    solved,
    text_of,
    world_of,
)

EYES = WINDOWS = "#5ee6ff"
COAT = "#7b5cf0"
WOOD, FLAME = "#9a5a26", "#ff9130"
FORK = [
    ("hall", "up", "attic", 1, 0),
    ("hall", "down", "cellar", 1, 0),
    ("attic", "open", "gold", 1, 1),
    ("cellar", "open", "pit", 1, -1),
]


def states_with(colour, picture):
    """Those whose tiles have it."""
    layout = lay_out(picture, 138, 24)
    rows = pixels_of(draw_diagram(picture, layout))[2 * layout.top : 2 * layout.bottom + 2]
    columns = {x for x, _ in places_of(colour, rows)}
    boxes = layout.spacing.boxes.items()
    return {picture.world.states[box] for box, span in boxes if columns & set(span)}


def test_the_robot_stands_on_its_state_and_fire_burns_only_where_the_loss_is():
    picture = Depiction(world_of(FORK), walker=1)
    assert states_with(EYES, picture) == {"attic"}
    assert states_with(FLAME, picture) == {"pit"}
    assert not states_with(FLAME, replace(picture, shows_odds=False))


def test_the_robot_walks_along_the_arrow_that_chance_picked():
    picture, seen = Depiction(world_of(FORK), walker=1, taken=Move(0, 0, 1, 0.0)), []
    for progress in (0, 0.4, 1):
        frame = pixels_of(board_alone(progress=progress).draw(picture, 138, 24))
        seen.append(np.mean(places_of(EYES, frame), axis=0))
    (x0, y0), (x1, y1), (x2, y2) = seen
    assert min(x0, x2) < x1 < max(x0, x2)
    assert min(abs(y1 - y0), abs(y1 - y2)) > 8


def test_the_route_is_solid_only_where_the_best_actions_lead():
    picture = solved(world_of(FORK), q=None)
    layout = lay_out(picture, 138, 24)
    rows = text_of(draw_diagram(picture, layout))
    solid = {x for row in rows for x, character in enumerate(row) if character == "┃"}
    touched = {
        picture.world.states[b] for b, span in layout.spacing.boxes.items() if solid & set(span)
    }
    assert touched == {"hall", "attic", "gold"}


def test_what_a_learner_has_not_visited_is_in_fog():
    world = world_of(FORK)
    tried = np.zeros_like(world.mdp.allowed)
    picture = Depiction(world, walker=0, tried=tried)
    assert not states_with(FLAME, picture) and not states_with(WOOD, picture)
    tried[2, 2] = True
    assert states_with(FLAME, replace(picture, tried=tried)) == {"pit"}


@pytest.mark.parametrize("hidden", [(), ("values",)])
async def test_value_flows_in_a_sweep_unless_values_are_hidden(hidden):
    async with in_lab("mdp", "random-walk", size=(140, 40)) as player:
        player.page.hidden_parts = lambda: hidden
        await player.press("space", "space")
        at_rest = pixels(player)
        await player.hold("step", 0.3)
        assert (pixels(player) == at_rest) == bool(hidden)


async def test_hidden_values_and_arrows_leave_no_colour_behind():
    for scene in ("student", "gambler", "blackjack", "taxi"):
        async with in_lab("mdp", scene, size=(140, 40)) as player:
            player.page.hidden_parts = lambda: ("values", "arrows", "microscope", "chart", "sweeps")
            await player.press("r")
            before = pixels(player)[:-2], player.lines[:-1]
            await player.press("end")
            assert (pixels(player)[4:-2], player.lines[1:-1]) == (before[0][4:], before[1][1:])


async def test_a_hidden_verdict_leaves_the_bars_empty():
    async with in_lab("mdp", size=(140, 40)) as player:
        await player.press("space")
        view = player.page.view
        assert places_of("good", pixels_of(view.microscope(0, 60, 20)))
        player.page.hidden_parts = lambda: ("verdict",)
        hidden = view.microscope(0, 60, 20)
        assert not places_of("good", pixels_of(hidden)) and "★" not in "".join(text_of(hidden))


async def test_a_walks_weights_shrink_by_gamma_unless_discounting_is_hidden():
    async with in_lab("mdp", gamma=0.5) as player:
        await player.press("m", "m", "space", "space", "space")
        columns = [x for x, _ in places_of("gold", pixels_of(player.page.view.ledger(40, 36)))]
        first, second, third = (columns.count(x) for x in (0, 6, 12))
        assert second == pytest.approx(first / 2, abs=0.5)
        assert third == pytest.approx(first / 4, abs=0.5)
        player.page.hidden_parts = lambda: ("discounting",)
        assert not places_of("gold", pixels_of(player.page.view.ledger(40, 36)))


async def test_blackjacks_map_shows_the_books_policy_and_a_click_picks_a_hand():
    async with in_lab("mdp", "blackjack", size=(140, 40)) as player:
        await player.press("end")
        y, row = next(
            (y, line) for y, line in enumerate(player.lines) if line.split()[:2] == ["12", "h"]
        )
        assert "".join(row.split()[1:11]) == "hhhSSShhhh"
        await player.pilot.click(offset=(row.index("S"), y))
        await player.settle()
        assert player.page.lab.looking_at() == "12 vs 4"


async def test_the_taxi_drives_across_its_city():
    async with in_lab("mdp", "taxi", size=(140, 40), start="1") as player:
        await player.press("m", "m")
        (x, y), *_ = places_of(WINDOWS, pixels_of(player.page.view.draw(140, 38)))
        await player.click("3  east")
        await player.click("1  south")
        (east, south), *_ = places_of(WINDOWS, pixels_of(player.page.view.draw(140, 38)))
        assert east > x and south > y


@pytest.mark.parametrize("size", [(35, 10), (44, 10), (66, 15), (80, 20), (120, 30)])
def test_the_city_shows_a_whole_number_or_none_and_the_taxi_hides_nobody(size):
    world = open_lab("mdp", "taxi").world
    values = np.full(len(world.states), -3.137)
    for (row, column), progress in product((*STAND_SQUARES, (2, 2)), (0.3, 0.6, 1)):
        ride = Ride(row, column, passenger=0, goal=1)
        move = Move(ride._replace(row=abs(row - 1)).state, 0, ride.state, -1)
        picture = Depiction(world, values, walker=ride.state, taken=move, progress=progress)
        block = draw_city(picture, *size)
        numbers = re.findall(r"[-.\d]+", " ".join(text_of(block)))
        assert len(numbers) >= 21 and set(numbers) <= {"-3.137", "-3.14"}
        assert places_of(COAT, pixels_of(block)) and places_of(WINDOWS, pixels_of(block))


def test_a_small_city_shows_tied_moves():
    world = open_lab("mdp", "taxi").world
    best = np.tile([True, False, True, False, False, False], (len(world.states), 1))
    picture = Depiction(world, np.full(len(best), -3.137), best=best, cursor=1)
    assert "".join(text_of(draw_city(picture, 35, 10))).count("↓→") >= 23


@pytest.mark.parametrize("wants_diagram", [None, True, False])
def test_every_frame_fits_at_every_height(wants_diagram):
    for world in (world_of(FORK), gambler(20)):
        move = Move(0, 0, int(world.mdp.next_state[0]), 0.0)
        picture = solved(world, walker=move.next_state, taken=move, flow=world.mdp.allowed)
        for height in range(4, 58):
            for width in (36, 78, 138):
                block = board_alone(wants_diagram, height % 5 / 4).draw(picture, width, height)
                assert len(block) == height and widest(block) <= width
