import re

import numpy as np
import pytest

from rltui.labs.chain.charts import COLOURS
from rltui.labs.charts import Axis, Chart, Series
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.inks import MARKERS, marker
from rltui.ui.drawing.lines import spans
from tests.labs.helpers import answer, open_lab
from tests.ui.player import in_lab, in_lesson

ROOMY = (140, 40)


def seen(looks, matrix):
    return in_lab("chain", states=[], start=None, looks=list(looks), matrix=matrix)


def ring(size):
    return np.roll(np.eye(size), 1, axis=1).tolist()


async def show(player, mode):
    player.page.act("show", mode=mode)
    await player.settle()


async def test_a_saved_edit_keeps_the_looks():
    async with seen("xxy", ring(3)) as player:
        await player.press("e", "a", "ctrl+s", "enter")
    assert open_lab("chain", "my-chain.toml").settings.looks == ("x", "x", "y", "4")


async def test_rounded_thirds_are_accepted_and_explained():
    async with in_lab("chain", "weather") as player:
        await player.press("e")
        for _ in range(3):
            await player.press(*"0.33333", "enter", "right")
        assert "≈1 ✓" in player.text
        assert "adds up to 0.99999, and is rescaled to 1" in player.words
        assert player.page.lab.entry("sun", "rain") == pytest.approx(1 / 3)


async def test_a_bare_percentage_in_a_cell():
    async with in_lab("chain", "weather") as player:
        await player.press("e", *"40", "enter")
        assert re.search(r"\[0\.4\].* 0\.7 ✗", player.text)


@pytest.mark.parametrize(
    ("looks", "matrix", "rows"),
    [
        ("xxy", [[0, 1, 0], [0, 0, 1], [0, 0, 1]], ["● 1.00 0.00", "● ● 0.00 1.00", "✗ Not"]),
        ("xxxyyy", ring(6), ["● x ● x 0.50 0.50", "■ y ● x 1.00 0.00", "✗ Not"]),
        ("xxy", [[0, 0.5, 0.5], [0, 0.5001, 0.4999], [0, 0, 1]], ["0.5000", "0.4999", "✗ Not"]),
        ("xxy", [[0, 0.5, 0.5], [0.5, 0, 0.5], [0, 0, 1]], ["● x ● x 0.50 0.50", "✓ Markov"]),
        ("xyy", [[1, 0, 0], [1, 0, 0], [0, 0, 1]], ["● x ● x 1.00 0.00", "✓ Markov"]),
    ],
)
async def test_the_memory_test_shows_its_evidence(looks, matrix, rows):
    async with seen(looks, matrix) as player:
        await show(player, "memory")
        assert [row for row in rows if row not in player.words] == []
        assert not player.clipped


def toward_the_last(size):
    matrix = [[0.2 / (size - 2)] * (size - 2) + [0.3, 0.5]] * size
    return in_lab("chain", states=[f"s{n}" for n in range(1, size + 1)], start=None, matrix=matrix)


async def test_the_chart_has_a_line_for_each_of_seven_states():
    async with toward_the_last(7) as player:
        await show(player, "chart")
        assert "Chance ● s1 ■ s2 ▲ s3 ◆ s4 ▼ s5 ★ s6 + s7" in player.words


async def test_the_chart_of_many_states_has_the_likeliest_and_a_word_on_the_rest():
    async with toward_the_last(12) as player:
        await show(player, "chart")
        await player.press("t")
        legend = player.words.partition("the 5 likeliest of 12 states; the rest hold 14%")[2]
        assert "◆ s11 ▼ s12" in legend
        await player.press("down", "down")
        assert "states 5 to 9 of 12" in player.words


def test_a_chart_draws_every_series_that_it_is_given():
    lines = [Series("", "", [0, 1], [n, n], colour=n) for n in range(13)]
    drawn = draw_chart(Chart(Axis("x"), Axis("y"), lines), 60, 30)
    text = "".join(span.text for line in drawn for span in spans(line))
    assert set(text) >= set(map(marker, range(13)))


def test_the_lab_knows_how_many_colours_there_are():
    assert len(MARKERS) == COLOURS


async def test_scrolling_outlasts_a_change_of_mode():
    async with toward_the_last(12) as player:
        await player.press("down", "down", "m", "m")
        assert "states 5 to 9 of 12" in player.words


async def test_a_chart_gives_no_hint_of_a_hidden_long_run():
    async with in_lesson("long-run") as player:
        await player.press("space", "space", "space", "space", "space")
        assert "Chance ● holy" in player.words
        assert "within" not in player.words
        assert "···" not in player.words


async def test_the_table_above_the_chart_holds_the_likeliest_state():
    onward = [[float(to == min(state + 1, 11)) for to in range(12)] for state in range(12)]
    async with in_lab("chain", matrix=onward, states=[*"abcdefghijk", "last"]) as player:
        await player.press("m", "m", "end")
        assert any("last" in line and "1.000" in line for line in player.lines)


async def test_the_chart_shows_the_last_sixty_steps():
    async with in_lab("chain") as player:
        await player.press("m", "m", "y", "y")
        assert "140 150 160 170 180 190 200" in player.words


async def test_one_long_sum_makes_them_all_close_up_instead_of_being_cut():
    matrix, states = (
        [[0.125, 0.25, 0.625]] * 2 + [[0, 0.375, 0.625]],
        ["sunshine", "overcast", "rain"],
    )
    start = [0.5, 0.25, 0.25]
    async with in_lab("chain", size=(80, 20), matrix=matrix, states=states, start=start) as player:
        await player.press("space")
        assert "0.500×0.125+0.250×0.125 = 0.094" in player.text
        assert "0.500×0.625+0.250×0.625+0.250×0.625 = 0.625" in player.text


async def test_beside_the_memory_test_a_state_wears_its_looks_shape():
    scene = {"states": [*"abc"], "looks": [*"xxy"], "matrix": [[0, 1, 0], [0, 0, 1], [0, 0, 1]]}
    async with in_lab("chain", **scene, start="a", size=ROOMY) as player:
        await player.click("memory")
        assert re.findall(r"([●■▲]) [abc]\b", player.text) == [*"●●■"]
        assert set(re.findall(r"[●■▲] [xy]\b", player.text)) == {"● x", "■ y"}


async def test_the_haunted_chain_after_three_throws():
    async with in_lab("chain", "haunted") as player:
        await player.press("space", "space", "space", "space", "backspace")
        assert re.findall(r"= (0\.\d+)", player.text) == ["0.257", "0.188", "0.555"]
        await player.press("t", "y")
        assert "Step 113" in player.text


async def test_the_chain_editor_waits_for_rows_to_add_up():
    async with in_lab("chain", "weather") as player:
        await player.press("e", *"0.4", "enter")
        assert "0.7 ✗" in player.text
        await player.press("ctrl+s")
        assert "add up to 1 first" in player.words
        await player.press("b", "w", *"[/] E[R]", "enter", "ctrl+s", "enter")
        assert "[/] E[R]" in player.text
    saved = answer("chain", "my-chain.toml", steps=1)
    assert saved["states"][0] == "[/] E[R]"
    assert saved["distribution"] == [0.4, 0.4, 0.2]


async def test_escape_codes_in_a_name_never_reach_the_terminal():
    async with in_lab("chain", states=["\x1b[2J", "[/]", "a\nb"], title="\x1b]0;x\x07") as player:
        for _ in player.page.lab.modes:
            await player.press("space", "escape" if player.page.question else "m")
            assert "\x1b" not in player.text
            assert "[/]" in player.text
