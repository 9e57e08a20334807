"""Choosing who races, and reading the result."""

import re

import pytest

from rltui.common.language import set_language
from rltui.labs.qlearn.learners import LEARNERS
from tests.ui.player import in_lab

QUICK = {"episodes": 2, "most_moves": 4}


async def test_digits_and_clicks_choose_who_races():
    async with in_lab("qlearn", **QUICK) as player:
        await player.press("m", "m", "3", "1")
        await player.click("Dyna-Q")
        assert "1 · Q-learning 2 ● SARSA 3 ■ Expected SARSA" in player.words
        await player.press("space")
        assert list(player.page.lab.mode.results) == ["sarsa", "expected-sarsa", "dyna-q"]
        await player.press("2", "3", "7")
        assert "A race needs a learner" in player.words and "7 ● Dyna-Q" in player.words


async def test_typed_rivals_have_their_own_settings_and_a_mistake_can_be_mended():
    async with in_lab("qlearn", size=(120, 30), **QUICK) as player:
        await player.press("m", "m", "t", *"sarsa", "space", *"n=2", "enter")
        assert "It can't have its own n," in player.words
        await player.press(*["backspace"] * 3, *"alpha=1", "enter")
        assert "SARSA, α 1" in player.words
        assert player.page.lab.settings.rivals[-1].endswith("sarsa alpha=1")


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (140, 40)])
@pytest.mark.parametrize("scene", ["book-cliff", "lake", "robot"])
async def test_any_number_of_learners_fit_in_both_languages(scene, size):
    async with in_lab("qlearn", scene, size=size, **QUICK) as player:
        await player.press("m", "m")
        for digit in "34567":
            await player.press(digit)
            assert not player.clipped
        for key in ("space", "s", "f2", "s", "f2"):
            await player.press(key)
            assert not player.clipped
        assert sum("±" in line and "%" in line for line in player.lines) == len(LEARNERS)
        assert ("plans on luck" in player.words) == (scene != "book-cliff")


async def test_a_race_is_scored_by_its_moves_on_request_and_offers_own_settings():
    async with in_lab("qlearn", "dyna", **QUICK) as player:
        await player.press("m", "m", "space", "v")
        assert "moves in a run value error cut short ● Q-learning 8 " in player.words
        assert "Moves per episode" in player.words and "Mean return" not in player.words
        await player.click("see returns")
        assert "final return" in player.words and "Mean return" in player.words
        await player.click("own settings")
        assert "Name the rivals" in player.words


async def test_the_chosen_learners_route_is_in_view_and_no_name_is_cut():
    async with in_lab("qlearn", "book-cliff", learner="n-step-sarsa", **QUICK) as player:
        await player.press("m", "m", "space")
        assert re.search(r"▲ n-step SARSA \w+ \d+/100", player.words)
        assert "…" not in "".join(player.lines[1:])


async def test_routes_that_do_not_fit_take_turns():
    async with in_lab("qlearn", "cliff", rivals=list(LEARNERS), **QUICK) as player:
        await player.press("m", "m")
        assert "● Q-learning commonest" in player.words
        await player.press("left")
        assert "+ Dyna-Q commonest" in player.words
        await player.click("other routes")
        await player.click("other routes")
        assert "■ SARSA commonest" in player.words


async def test_on_ice_a_map_shows_arrows_where_there_is_no_route():
    async with in_lab("qlearn", "lake", size=(140, 40), episodes=20) as player:
        await player.press("a")
        assert "Q-learning one agent's arrows" in player.words


async def test_a_crowded_race_shows_the_whole_cliff():
    rivals = ["q-learning", "sarsa", "expected-sarsa", "double-q", "n-step-sarsa"]
    async with in_lab("qlearn", "book-cliff", rivals=rivals, **QUICK) as player:
        await player.press("a")
        assert any("!" in line and "◎" in line for line in player.lines[:9])


async def test_a_race_at_the_casino_charts_the_trips_that_go_left():
    async with in_lab("qlearn", "bias", size=(140, 40), episodes=5) as player:
        await player.press("a")
        assert "Trips that go left" in player.text and "100%" in player.text
        assert "The bias shows in the trips that go left" in player.words


@pytest.mark.parametrize(("learner", "idle"), [("q-learning", True), ("dyna-q", False)])
async def test_the_pane_says_when_nobody_would_heed_a_dial(learner, idle):
    async with in_lab("qlearn", learner=learner) as player:
        await player.press("s")
        await player.click("planning steps")
        assert ("This learner doesn't use it." in player.words) == idle
        assert ("How many moves Dyna-Q imagines" in player.words) != idle


async def test_the_casinos_sums_name_its_actions_in_chinese():
    set_language("zh-TW")
    async with in_lab("qlearn", "bias", size=(140, 40)) as player:
        for name in ("left", "bet 10"):
            player.page.act("take", name=name)
            await player.settle()
        assert "押 10 號 → 終止" in player.text and "bet" not in player.text
