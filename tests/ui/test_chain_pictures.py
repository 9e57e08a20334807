"""What the chain lab's pictures say."""

import re
from collections import Counter
from itertools import combinations, cycle, product

import numpy as np
import pytest

from rltui.ui.drawing.arrows import inside
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import CLIPPED, spans, width_of
from rltui.ui.drawing.sprites import size_of
from rltui.ui.views.chain.blocks import FACE, LACQUER
from rltui.ui.views.chain.crowd import yard
from rltui.ui.views.chain.emblems import World, things_of, world_of
from rltui.ui.views.chain.routing import is_on, label_places, plan
from rltui.ui.views.chain.sky import SKIES
from tests.ui.looking import pixels
from tests.ui.player import in_lab, in_lesson

ROOMY = (140, 40)
SKIN, SKIN_OF_ONE = "#f2c29b", 6


def chain(count, dense=False):
    """Every move has a chance of its own."""
    weights = np.arange(1.0, count**2 + 1).reshape(count, count) ** 2 + count**3
    if not dense:
        weights *= sum(np.roll(np.eye(count), shift, axis=1) for shift in (0, 1, 3)) > 0
    matrix = (weights / weights.sum(axis=1, keepdims=True)).tolist()
    return {"matrix": matrix, "states": [f"a state 狀態 {n}" for n in range(count)], "start": None}


def area(player, colour, columns=slice(None)):
    return Counter(pixel for row in pixels(player) for pixel in row[columns])[palette()[colour]]


@pytest.mark.parametrize(("outcome", "flat"), [("holy", 1), ("laughing", 2), ("angry", 0)])
async def test_the_blocks_lie_as_their_outcome_says(outcome, flat):
    async with in_lab("chain", start=outcome) as player:
        halves = slice(0, 22), slice(22, 44)
        assert sum(area(player, FACE, half) > 10 for half in halves) == flat
        assert sum(area(player, LACQUER[3], half) > 10 for half in halves) == 2 - flat
        assert player.text.count("flat side up") == flat
        assert player.text.count("round side up") == 2 - flat


async def test_the_blocks_are_in_the_air_before_they_land():
    async with in_lab("chain", size=ROOMY) as player:
        await player.press("space")
        landed = pixels(player)
        await player.hold("step", 0)
        assert "side up" not in player.text
        assert pixels(player) != landed


@pytest.mark.parametrize("today", SKIES)
async def test_the_sky_is_todays(today):
    states, matrix = [name.title() for name in SKIES], np.eye(len(SKIES)).tolist()
    async with in_lab("chain", size=ROOMY, states=states, matrix=matrix, start=today) as player:
        assert [name for name, sky in SKIES.items() if area(player, sky[0]) > 20] == [today]


def test_a_name_gets_its_picture_only_among_its_kind():
    assert things_of(["Sunny", "下雨", "hail"]) == ("sun", "rain", "")
    assert world_of(["foo", "bar"]) is World.OTHER


async def test_every_arrow_of_a_small_chain_has_its_chance():
    async with in_lab("chain", "weather") as player:
        await player.press("m")
        written = sorted(map(float, re.findall(r"0\.\d+", player.text)))
        assert written == sorted(player.page.lab.matrix.round(3).ravel())


async def test_of_ten_states_only_the_moves_out_of_the_current_one_are_labelled():
    async with in_lab("chain", size=ROOMY, **chain(10, dense=True)) as player:
        for key in ("m", "space", "space", "space"):
            await player.press(key)
            lab = player.page.lab
            written = sorted(map(float, re.findall(r"0\.\d+", player.text)))
            assert written == sorted(lab.matrix[lab.now.path[-1]].round(3))


@pytest.mark.parametrize("count", range(1, 13))
def test_no_arrow_runs_through_a_box_and_every_chance_has_a_place(count):
    moves = tuple(product(range(count), repeat=2))
    drawn = plan(count, moves, 134, 70, 6)
    for one, other in combinations(drawn.boxes, 2):
        assert abs(one[0] - other[0]) > one[2] or abs(one[1] - other[1]) > one[3]
    assert not [m for m, way in drawn.arrows for p in way for b in drawn.boxes if inside(p, b)]
    for source in range(count):
        others = {(source, target) for target in range(count) if target != source}
        assert set(label_places(drawn, (source,))) >= others


async def test_the_crowd_walks_from_one_state_and_gathers_in_the_next():
    async with in_lab("chain", "cycle", size=ROOMY, states=[*"abc"], start="a") as player:
        await player.press("m")
        group = int(re.search(r"about (\d+) people", player.text)[1])
        thirds = slice(0, 60), slice(60, 80), slice(80, 140)

        def skin():
            return [area(player, SKIN, third) for third in thirds]

        everyone = 1000 // group * SKIN_OF_ONE
        assert skin() == [everyone, 0, 0]
        await player.press("space")
        assert skin() == [0, 0, everyone]
        await player.hold("step", 0.5)
        assert skin()[1] > everyone // 8


@pytest.mark.parametrize(("width", "height"), [*product((12, 21, 27, 44), (6, 12, 16, 22, 30))])
def test_figures_stand_clear_of_each_other_and_the_emblem(width, height):
    ground = yard(width, height, 1000)
    assert ground.group * len(ground.spots) >= 1000
    wide, tall = size_of(f"chain.{ground.figure}")
    for x, y in ground.spots:
        assert 0 < x < width - wide
        assert 2 <= y <= height - tall
        assert not any(inside((x + a, y + b), ground.face) for a in (0, wide) for b in (0, tall))
    for (x, y), (other_x, other_y) in combinations(ground.spots, 2):
        assert tall == 1 or abs(x - other_x) > wide or abs(y - other_y) > tall


@pytest.mark.parametrize("size", [(74, 24), (74, 38), (94, 50), (114, 58), (134, 70)])
def test_each_chance_of_three_states_is_written_on_its_own_arrow(size):
    drawn = plan(3, tuple(product(range(3), repeat=2)), *size, 4)
    places = label_places(drawn, (0, 1, 2))
    assert len(places) >= 8
    for move, spot in places.items():
        assert [each for each, way in drawn.arrows if is_on(way, spot)] == [move]


@pytest.mark.parametrize("size", [(80, 24), ROOMY])
async def test_the_start_is_marked_as_not_counted(size):
    async with in_lesson("moon-blocks", size) as player:
        await player.press("space")
        assert "start, not counted" in player.text
        await player.press("y")
        assert "not counted" not in player.text


async def test_an_added_state_leaves_the_others_in_chinese():
    async with in_lab("chain", "drunkard") as player:
        await player.press("f2", "e", "a", "a")
        assert "家 / 酒吧" in player.text
        assert "home" not in player.text


async def test_the_climate_has_its_weather_in_a_small_window():
    async with in_lesson("climate") as player:
        assert area(player, "#ffd84d")


async def test_a_hidden_crowd_is_not_drawn():
    async with in_lesson("moon-blocks", ROOMY) as player:
        await player.press(*["pagedown"] * 6, "space")
        assert "States and moves" in player.text
        assert "people" not in player.text
        for share in (0.5, 1):
            await player.hold("step", share)
            assert 0 < area(player, SKIN) <= 8, "only the one who is followed"


async def test_a_first_throw_that_was_not_seen_is_not_shown():
    async with in_lesson("long-run", ROOMY) as player:
        assert "This thrower" not in player.text
        assert not area(player, "#a8262a")


async def test_bars_too_narrow_for_their_emblems_stand_on_their_markers():
    async with in_lesson("long-run", ROOMY) as player:
        y, line = next((y, s) for y, s in enumerate(player.lines) if re.search("● +■ +▲$", s))
        assert pixels(player)[2 * y - 1][line.rindex("●")] == palette()["series0"]


async def test_past_the_diagrams_limit_there_is_a_heat_map_and_the_crowd_in_bars():
    async with in_lab("chain", size=ROOMY, **chain(200)) as player:
        await player.press("m", "t")
        assert "The crowd" in player.text
        lit = palette()["heat12"]
        band = [(y, row.index(lit)) for y, row in enumerate(pixels(player)) if lit in row]
        assert len(band) > 20
        assert np.corrcoef(np.transpose(band))[0, 1] > 0.9


async def test_what_is_remembered_follows_an_edit_and_the_language():
    async with in_lab("chain", "weather", size=ROOMY) as player:
        await player.press("e", "+", "escape")
        assert re.search(r"▶● sun +0\.75 ", player.text)
        await player.press("f2")
        assert re.search(r"▶● 晴天 +0\.75 ", player.text)


SIZES = [(80, 5), (80, 9), (80, 13), (80, 22), (58, 38), (99, 31), (99, 38), (140, 38), (200, 58)]


@pytest.mark.parametrize(
    "world",
    [{"scene": name} for name in ("haunted", "weather", "drunkard", "cycle", "one-throw")]
    + [chain(count) for count in (1, 2, 4, 7, 12, 40)],
    ids=lambda world: world.get("scene") or str(len(world["matrix"])),
)
async def test_every_frame_fits_at_every_size(world):
    async with in_lab("chain", **world) as player:
        page = player.page
        for mode in ("throw", "diagram", "chart", "memory", "edit"):
            page.lab.do("step")
            page.lab.do("show", mode=mode)
            for (width, height), share in zip(SIZES, cycle((0, 0.6, 1))):
                page.motion.hold("step", share)
                lines = page.view.draw(width, height)
                assert len(lines) <= height, (mode, width, height)
                assert max(map(width_of, lines)) <= width, (mode, width, height)
                clipped = any(CLIPPED in span.ink for line in lines for span in spans(line))
                text = "\n".join("".join(span.text for span in spans(line)) for line in lines)
                assert not clipped or height < 13 or width < 80, text
