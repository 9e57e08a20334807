"""What the picture of a map says, at rest and in motion."""

import re

import pytest

from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import CLIPPED, spans, widest
from rltui.ui.views.grid.scenery import fog_colour
from tests.ui.looking import cells
from tests.ui.maps import having, robot, squares, words_on
from tests.ui.player import in_lab

ROOMY = (140, 40)
SPARK, FLAME = "#fff6d6", "#e8443a"
EXITS = {(4, 3), (4, 2)}


async def hide(player, *parts):
    player.page.hidden_parts = lambda: parts
    player.page.redraw()
    await player.settle()


@pytest.mark.parametrize("size", [(80, 24), ROOMY])
@pytest.mark.parametrize(("lab", "keys"), [("grid", "mm"), ("qlearn", "")])
async def test_the_robot_is_where_the_lab_says_and_travels_there(lab, keys, size):
    async with in_lab(lab, size=size) as player:
        await player.press(*keys)
        assert robot(player) == {(1, 1)} and "@" not in player.text
        before = cells(player)
        await player.press("up", "up", "right")
        assert robot(player) == {(2, 3)}
        await player.hold("move", 0)
        assert (1, 3) in robot(player) and cells(player) != before


async def test_only_an_exit_that_is_worse_than_another_burns():
    async with in_lab("grid", size=ROOMY) as player:
        assert having(player, FLAME) == {(4, 2)}
    async with in_lab("grid", map="S . -1", size=ROOMY) as player:
        assert not having(player, FLAME)


async def test_a_click_moves_the_cursors_brackets():
    async with in_lab("grid", size=ROOMY) as player:
        await player.click("exit +1")
        assert player.page.lab.cursor == (4, 3)
        assert (4, 3) in having(player, "accent") and (1, 1) not in having(player, "accent")


async def test_value_flows_from_the_neighbour_that_it_came_from():
    async with in_lab("grid", size=ROOMY) as player:
        await player.press("space", "space", "space")
        assert having(player, SPARK) <= EXITS
        await player.hold("step", 0)
        assert having(player, SPARK) - EXITS == {(3, 3)}
        await player.hold("step", 0.5)
        assert having(player, SPARK) - EXITS == {(2, 3), (3, 2)}


async def test_hidden_arrows_leak_through_no_route_and_no_flow():
    async with in_lab("grid", map="S . +1", size=ROOMY, step_reward=-2) as player:
        await player.press("space", "space")
        await player.hold("step", 0.5)
        assert (2, 1) in having(player, SPARK)
        await hide(player, "arrows", "microscope")
        assert having(player, SPARK) == {(3, 1)}
        await player.press("end")
        await player.hold("step", 1)
        # A route would cross the gaps between the tiles.
        assert {row[-1][2] for row in squares(player)[1, 1][1:-1]} <= {
            palette()[name] for name in ("paper", "accent")
        }


@pytest.mark.parametrize("keys", [["end"], ["end", "m"]])
async def test_hidden_values_leave_no_colour_behind(keys):
    async with in_lab("grid", size=ROOMY) as player:
        await hide(player, "values", "arrows", "microscope")
        before = squares(player)
        await player.press(*keys)
        assert squares(player) == before


async def test_the_route_is_drawn_once_it_reaches_an_exit():
    async with in_lab("grid", size=ROOMY) as player:
        await player.press("space", "space")
        assert having(player, "gold") <= EXITS
        await player.press("end")
        assert having(player, "gold") - EXITS == {(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)}


async def test_a_wedge_has_the_colour_of_its_own_q_value():
    async with in_lab("grid", size=ROOMY) as player:
        await player.press("end", "m")
        tile = squares(player)[3, 2]
        (red, _, blue), (left_red, _, left_blue) = tile[4][-3][2], tile[4][2][2]
        assert red > 2 * blue and left_blue > 2 * left_red
        assert words_on(player, 3, 2) == ["0.734", "0.621", "▲", "-0.940", "0.519"]


async def test_a_slip_and_a_fall_are_marked_at_rest():
    async with in_lab("grid", map=". . .\n. S .\n. . +1", slip=1, size=ROOMY) as player:
        await player.press("m", "m", "up")
        assert "slipped" in words_on(player, 2, 2) and robot(player) < {(1, 2), (3, 2)}
    async with in_lab("qlearn", map="S ! +1", size=ROOMY) as player:
        await player.press("right")
        assert "fell" in words_on(player, 2, 1) and robot(player) == {(1, 1)}
        await player.hold("move", 0.4)
        assert robot(player) == {(2, 1)}


async def test_fog_lifts_where_the_learner_has_been():
    async with in_lab("qlearn", map="S . . . +1", size=ROOMY) as player:
        assert having(player, fog_colour()) == {(2, 1), (3, 1), (4, 1)}
        await player.press("right", "left")
        assert having(player, fog_colour()) == {(3, 1), (4, 1)}


async def test_the_marker_slides_a_share_of_alpha_toward_the_target():
    def markers(player):
        """The columns of the old Q, the gold marker and the target, under the new Q's label."""
        row = cells(player)[max(y for y, line in enumerate(player.lines) if "new Q" in line) + 1]
        left = next(line.index("This move") for line in player.lines if "This move" in line)
        colours = [back for _, _, back in row[left:]]
        return [colours.index(palette()[name]) for name in ("faint", "gold", "code")]

    async with in_lab("qlearn", map="S +1\n. .\n. .", alpha=0.25, size=ROOMY) as player:
        await player.press("right")
        assert "This move" in player.text and "target 0.860" in player.text
        old, marker, target = markers(player)
        assert marker == pytest.approx(old + (target - old) / 4, abs=1)
        await player.hold("move", 0.2)
        assert old < markers(player)[1] < marker


async def test_a_brush_can_be_clicked():
    async with in_lab("grid", size=ROOMY) as player:
        await player.press("e", "right")
        await player.click("-100")
        await player.press("enter")
        assert player.page.lab.layout.cells[-1][1] == "!-100"


async def test_small_tiles_in_the_editor_show_the_start_with_its_value_and_moves():
    async with in_lab("grid", "dyna") as player:
        await player.press("e", "right", "#", "up")
        assert re.fullmatch(r"0\.\d+[↑↓←→]+S", "".join(words_on(player, 1, 4)))


SIZES = [(80, 13), (80, 16), (80, 22), (99, 38), (99, 29), (120, 34), (140, 38), (200, 58)]


@pytest.mark.parametrize("scene", ["textbook", "windy", "jumps", "book-cliff", "bridge"])
@pytest.mark.parametrize("lab", ["grid", "qlearn"])
async def test_every_frame_fits_and_no_size_is_too_small(lab, scene):
    quick = {"episodes": 4, "most_moves": 20} if lab == "qlearn" else {}
    async with in_lab(lab, scene, **quick) as player:
        for _ in player.page.lab.modes:
            await player.press(*([] if player.page.lab.mode.edits else ["space", "space"]))
            for share in (0, 0.7, 1):
                player.page.motion.hold("step", share)
                for width, height in SIZES:
                    block = player.page.view.draw(width, height)
                    where = (player.page.lab.mode.name, width, height)
                    assert widest(block) <= width and len(block) <= height, where
                    assert all(CLIPPED not in s.ink for line in block for s in spans(line)), where
            for width, height in [(80, 8), (80, 3), (40, 10), (12, 4), (1, 1)]:
                player.page.view.draw(width, height)
            await player.press("m")


async def test_a_slippery_floor_shines_and_ice_has_holes_for_fires():
    for slip, shines, burns in ((0, False, True), (0.2, True, True), (0.5, True, False)):
        async with in_lab("grid", slip=slip) as player:
            assert ((2, 1) in having(player, "#bfe9ff")) == shines
            assert bool(having(player, FLAME)) == burns


@pytest.mark.parametrize("size", [(80, 24), ROOMY])
async def test_the_chest_is_still_there_when_the_robot_arrives(size):
    async with in_lab("grid", size=size) as player:
        await player.press("m", "m", "up", "up", "right", "right", "right")
        assert robot(player) == having(player, "#9a5a26") - {(4, 2)} == {(4, 3)}
        assert "+1" in words_on(player, 4, 3)


async def test_a_sweep_that_cuts_another_short_shows_its_own_numbers():
    async with in_lab("grid", size=ROOMY) as player:
        await player.press("space")
        await player.hold("step", 0.5)
        list(player.page.lab.planner.forward())
        await player.hold("step", 0.6)
        assert "0.860" in words_on(player, 3, 3)
