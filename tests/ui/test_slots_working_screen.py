"""Each bandit's update on screen, and the knobs that one agent has to itself."""

import re
from math import log, sqrt

import pytest

from tests.ui.player import in_lab, in_lesson


async def test_the_bonus_is_written_out():
    async with in_lab("slots", agents=["ucb:2"], means=[10, 0]) as player:
        await player.press("m", *["space"] * 5)
        assert f"2×√(ln 5 / 4) = {2 * sqrt(log(5) / 4):.2f}" in player.text
        assert not player.clipped


async def test_thompsons_range_narrows():
    async with in_lab("slots", agents=["thompson"], means=[8, 0]) as player:

        def width():
            low, high = re.search(r"within ([\d.]+) … ([\d.]+)", player.text).groups()
            return float(high) - float(low)

        await player.press("m", "space")
        first = width()
        await player.press("end")
        assert width() < first / 2


async def test_a_step_size_is_written_out_with_each_payouts_say():
    async with in_lab("slots", agents=["greedy step_size=0.5"], means=[10, 10]) as player:
        await player.press("m", "space", "space")
        assert "5.00 + 0.5×(10 − 5.00) = 7.50" in player.text
        assert "newest first: 50% 25%" in player.words


@pytest.mark.parametrize(
    ("baseline", "sums"), [(True, "(10 − 10.00) = +0.00"), (False, "(10 − 0.00) = +1.00")]
)
async def test_a_push_is_written_out(baseline, sums):
    async with in_lab("slots", agents=["gradient"], means=[10, 10], baseline=baseline) as player:
        await player.press("m", "space")
        assert sums in player.text
        assert ("▲0.50" in player.text and "▼0.50" in player.text) != baseline


async def test_drifting_truth_is_shown_to_a_watcher_and_not_in_the_duel():
    async with in_lab("slots", "drifting") as player:
        await player.press("1")
        assert "truth" not in player.text
        await player.press("m", "space")
        truth = " ".join(f"{mean:.2f}" for mean in player.page.lab.player.casino.means)
        assert f"truth {truth}" in player.words


async def test_an_optimist_is_built_to_race_a_realist():
    async with in_lab("slots", agents=["epsilon:0.1"], runs=20) as player:
        await player.press("m", "m", "e", "d", "left", "down", "right", "right", "e", "space")
        assert player.page.lab.settings.agents == ("epsilon:0.1", "greedy initial=2")
        assert re.search(r"greedy Q₀=2 .* ± ", player.text)
        await player.press("e", "x")
        assert "Remove greedy Q₀=2?" in player.words
        await player.press("y")
        assert "Q₀" not in player.text


async def test_a_click_on_an_agents_knob_leaves_it_the_keys():
    async with in_lab("slots", agents=["greedy"]) as player:
        await player.press("m", "s", "tab", "e")
        await player.click("first guess")
        await player.press("right")
        assert player.page.lab.settings.agents == ("greedy initial=1",)


async def test_a_typed_setting_that_is_out_of_range_is_refused():
    async with in_lab("slots", agents=["greedy"]) as player:
        await player.press("m", "e", "down", "down", "enter", "7", "enter")
        assert "from 0 to 1" in player.words
        assert player.page.lab.settings.agents == ("greedy",)


async def test_a_challenge_is_designed_with_the_arrows():
    async with in_lesson("restless") as player:
        await player.press("right", "right", "down", "right", "right", "down", *["right"] * 6)
        assert player.page.lab.settings.agents == ("ucb:3 step_size=0.3",)


async def test_a_long_name_keeps_its_place_in_the_arena():
    agents = ["epsilon:0.1 initial=5 step_size=0.3", "epsilon:0.1"]
    async with in_lab("slots", agents=agents, runs=5) as player:
        await player.press("a")
        assert re.search(r"ε-greedy 0.1 Q₀=5 α=0.3 .*\d ± ", player.text)


async def test_a_machines_number_is_the_key_that_answers_with_it(monkeypatch):
    monkeypatch.setattr("random.shuffle", lambda order: order.sort(key=lambda n: n == 0))
    async with in_lesson("doubt") as player:
        await player.press("pagedown", "2")
        assert "Right: “Machine 2”" in player.words


@pytest.mark.parametrize("mode", range(4))
async def test_every_mode_offers_the_editor_and_shows_its_keys(mode):
    async with in_lab("slots") as player:
        await player.press(*"m" * mode)
        assert "e edit" in player.lines[-1]
        await player.press("e")
        for entry in ("d copy", "x remove", "1-2 agent", "Esc done"):
            assert entry in player.lines[-1]
        await player.press("2", "right")
        assert player.page.lab.settings.agents == ("epsilon:0.2", "ucb:1.4")
        assert not player.clipped


async def test_the_bonus_question_shows_its_counts_and_then_the_bounds():
    async with in_lesson("doubt") as player:
        await player.press("pagedown", "pagedown")
        assert "after 84 earlier" in player.words and "×64 ×16 ×4" in player.words
        assert "0.74" not in player.text and "= bound" not in player.text
        await player.press(*"0.74", "enter")
        assert "= bound 6.87 6.74 3.47" in player.words


async def test_thompson_gives_like_machines_like_chances():
    async with in_lab("slots", agents=["thompson"], arms=3) as player:
        await player.press("m")
        assert "33% 33% 33%" in player.words


@pytest.mark.parametrize(
    ("keys", "asks"),
    [("e d escape", True), ("e right escape", True), ("m right", False), ("end u", False)],
)
async def test_leaving_asks_first_only_if_a_line_up_was_built(keys, asks):
    async with in_lab("slots") as player:
        page = player.page
        await player.press(*keys.split())
        assert page.lab.settings.agents != page.lab.opened_with.agents
        await player.press("escape")
        assert ("Your edits aren't saved" in player.words) == asks


async def test_the_plain_average_is_not_shown_as_a_step_of_nothing():
    async with in_lesson("drift") as player:
        await player.press(*["pagedown"] * 5)
        assert "step size ◀1/n▶" in player.words
        await player.press("right")
        assert "step size ◀0.01▶" in player.words


async def test_the_editor_says_that_it_would_end_a_duel_under_way():
    async with in_lab("slots") as player:
        await player.press("e")
        assert "starts the duel again" not in player.words
        await player.press("escape", "1", "e")
        assert "An edit starts the duel again." in player.words


async def test_small_nudges_show_their_size_and_a_likely_machine_is_no_outsider():
    async with in_lab("slots", "preferences", size=(140, 40), seed=1) as player:
        await player.press("m", *["space"] * 15)
        assert "drew a contender (10.7% likely)" in player.words
        assert "▲0.004" in player.words and "▲0.00 " not in player.words


async def test_an_agent_with_no_baseline_is_shown_none():
    agents = ["gradient:0.1 baseline=false"]
    async with in_lab("slots", size=(140, 40), agents=agents) as player:
        await player.press("m", "space")
        assert player.words.count("no baseline") == 2 and "baseline 0" not in player.words
