"""What the two map labs say on screen when a world or a learner is in trouble."""

import pytest

from rltui.ui.views.grid.robot import EYES
from tests.labs.exact_grid import snake, text
from tests.ui.player import in_lab

TALL_AND_WINDY = "S . . ^ ^ . . . . .\n" + ". . . ^ ^ . . . . .\n" * 9 + ". . . . . . . . 0 ."
SEALED = {"map": "S . +1\n# # #\n. # #", "gamma": 1}


async def test_far_from_the_exit_the_microscope_marks_one_move():
    async with in_lab("grid", map=text(snake(21))) as player:
        await player.press("end")
        marked = [line for line in player.lines if "◀" in line]
        assert len(marked) == 1 and "(20,1)" in marked[0]
        assert "not a tie" in player.words and "*" not in player.text
        assert "policy settled" not in player.words


@pytest.mark.parametrize("method", ["value", "policy"])
async def test_a_sealed_square_is_named_and_marked(method):
    async with in_lab("grid", method=method, **SEALED) as player:
        await player.press("end")
        assert "never settle at (1,1): no exit can be reached" in player.words
        assert "0.920" in player.text and player.text.count("✗") == 1
        await player.press("down", "down")
        for _ in player.page.lab.modes:
            await player.press("m")
            assert "nan" not in player.text and not player.clipped


async def test_a_direct_solution_claims_no_sweep_of_settling():
    async with in_lab("grid", map="S .", gamma=0.999999, size=(140, 40)) as player:
        await player.press("end")
        assert "solved directly" in player.lines[1] and "values settled" not in player.text


async def test_a_doubtful_map_is_questioned_and_can_be_edited():
    async with in_lab("grid", map=["S 0 0", "0 0 1"]) as player:
        assert "each of the 4 zeros ends the walk" in player.words
        await player.press("e", "right", ".")
        assert player.page.lab.layout.cells[0] == ("S", ".", "0")


async def test_a_learner_that_never_arrives_says_so():
    async with in_lab("qlearn", map=text(snake(21)), episodes=3) as player:
        await player.press("enter")
        assert "Every episode was cut short" in player.words and "arrows" not in player.words
        await player.press("end")
        assert "the learned arrows never reach an exit" in player.words
        await player.press("f2", "m")
        assert "永遠走不到出口" in player.text and not player.clipped
        await player.press("f2", "a")
        assert "commonest route loops" in player.words and "100%" in player.text
        assert not player.clipped


async def test_a_learner_in_a_sealed_world_is_still_measured():
    async with in_lab("qlearn", episodes=20, **SEALED) as player:
        await player.press("end", "m")
        assert "never settle at (1,1)" in player.words and "Mean error" in player.words


async def test_a_big_maps_compared_routes_show_their_start():
    tall = "+1 .\n" + ". .\n" * 40 + "S ."
    async with in_lab("qlearn", map=tall, episodes=2, most_moves=5) as player:
        await player.press("a")
        assert any(f" 1 {EYES}" in line for line in player.lines)


@pytest.mark.parametrize("lab", ["grid", "qlearn"])
async def test_one_line_squares_get_a_legend(lab):
    async with in_lab(lab, map=TALL_AND_WINDY) as player:
        assert "^ wind" in player.words and not player.clipped


async def test_the_legend_explains_the_mark_of_a_tie():
    async with in_lab("grid", map=TALL_AND_WINDY) as player:
        await player.press("space")
        assert "^ wind * all moves tie" in player.words


async def test_the_legend_explains_a_diagonal_arrow():
    async with in_lab("grid", map=TALL_AND_WINDY, gamma=1, step_reward=-1) as player:
        await player.press("end")
        assert player.words.count("↘") > 1 and "↘ ↓ and → tie" in player.words
