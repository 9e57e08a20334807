"""Each learner's own update, as the learn screen writes and draws it."""

import re

import pytest

from rltui.labs.qlearn.learners import LEARNERS
from rltui.ui.views.grid.ghosts import GHOST_EYES
from tests.ui.player import in_lab

TO_THE_TREASURE = ["up", "up", "right", "right", "right"]
FIGURE = r"-?[\d.]+(?:e-\d+)?"
STEP = re.compile(rf"({FIGURE}) \+ ({FIGURE}) × \(({FIGURE}) ([+−]) ({FIGURE})\) = ({FIGURE})")


@pytest.mark.parametrize(("scene", "size"), [("cliff", (80, 24)), ("student", (140, 40))])
@pytest.mark.parametrize("learner", LEARNERS)
async def test_the_sum_on_screen_is_right_and_is_the_agents(learner, scene, size):
    async with in_lab("qlearn", scene, size=size, learner=learner, most_moves=6) as player:
        for key in ("enter", "space", "enter"):
            await player.press(key)
            assert not player.clipped
        # A narrow panel is beside the map, so read it by itself.
        view = player.page.view
        panel = " ".join("".join(span.text for span in row) for row in view._update(90, 14))
        old, alpha, target, sign, size_of_old, new = STEP.search(panel).groups()
        assert float(size_of_old) * (-1 if sign == "+" else 1) == float(old)
        worked = float(old) + float(alpha) * (float(target) - float(old))
        assert float(new) == pytest.approx(worked, abs=0.002)
        updates = player.page.lab.arithmetic().updates
        real = updates[-1 if learner == "monte-carlo" else 0].new
        assert float(new) == pytest.approx(real, abs=0.001) and f"= {new}" in player.words
        await player.press("f2")
        assert f"= {new}" in player.words and not player.clipped


async def test_sarsa_spells_its_name():
    async with in_lab("qlearn", learner="sarsa") as player:
        await player.press("up")
        assert re.search(r"S \(1,1\) A ↑ R -0.04 S \(1,2\) A [↑↓←→]", player.words)


async def test_expected_sarsa_weighs_each_next_move():
    async with in_lab("qlearn", learner="expected-sarsa") as player:
        await player.press(*TO_THE_TREASURE, *TO_THE_TREASURE[:-1])
        assert "5%×0.000 + 5%×0.000 + 5%×0.000 + 85%×0.430 = 0.366" in player.words
        assert "→ 85%" in player.words


async def test_monte_carlo_waits_and_then_the_return_flows_back():
    async with in_lab("qlearn", learner="monte-carlo") as player:
        await player.press(*TO_THE_TREASURE[:-1])
        assert "Noted: 4 so far" in player.words and player.text.count("○") == 4
        await player.press("right")
        assert "-0.04 + 0.9×0.519 = 0.427" in player.words and "○" not in player.text
        await player.hold("move", 0.1)
        assert "-0.04 + 0.9×1.000 = 0.860" in player.words and player.text.count("○") == 4


async def test_n_steps_wait_for_their_rewards_and_hide_no_value():
    async with in_lab("qlearn", learner="n-step-sarsa", n=3) as player:
        await player.press("up", "up")
        assert "Noted: 2 of 3 rewards" in player.words
        await player.press("right")
        assert "time to update (1,1) ↑" in player.words and "= -0.108" in player.words
        await player.press(*TO_THE_TREASURE[3:], "up", "up")
        lab = player.page.lab
        assert all(f"{lab.value(1, y):.3f}" in player.text for y in (1, 2))


async def test_ghosts_haunt_only_where_the_robot_has_been():
    async with in_lab("qlearn", "dyna", learner="dyna-q", planning=50) as player:
        assert GHOST_EYES not in player.text
        await player.press("down", "down", "down")
        columns = [line.index(GHOST_EYES) for line in player.lines if GHOST_EYES in line]
        assert len(columns) == 3 and max(columns) < 10
        assert "0 changed a Q" in player.words


async def test_tiny_news_does_not_pass_for_nothing():
    async with in_lab("qlearn", "dyna", 3, learner="dyna-q", planning=50) as player:
        await player.press("enter", "enter", "right")
        assert re.search(r"new Q = .* = \d\.\de-\d+", player.text) and ">0" in player.text
        assert "It imagines 50, such as (" in player.words and "no change" not in player.words


async def test_the_casino_is_played_by_arrows_digits_and_clicks():
    async with in_lab("qlearn", "bias") as player:
        assert "CASINO B" in player.words and "truth -0.1" in player.words
        await player.press("left", "0")
        assert "B, bet 10 → end" in player.words
        await player.click("right →")
        assert "50% of trips went left" in player.words and "double Q by itself" in player.words
        await player.press("o")
        assert "12 of 300 episodes" in player.words
        await player.press("v")
        assert "CASINO" not in player.words and "Choose for it: 1 left 2 right" in player.words


async def test_double_q_shows_both_tables_and_its_twin():
    async with in_lab("qlearn", "bias", size=(140, 40), learner="double-q") as player:
        await player.press("o", "o", "left")
        picker, valuer = re.search(r"Q(.) picks bet \d+ next; Q(.) values", player.words).groups()
        assert {picker, valuer} == {"1", "2"} and f"new Q{picker} =" in player.words
        assert "★bet" in player.words and "Q-learning by itself" in player.words
        await player.press("end")
        assert "Left, of the last 20 trips" in player.words and not player.clipped


@pytest.mark.parametrize("learner", LEARNERS)
async def test_the_code_page_steps_through_the_learners_own_move(learner):
    async with in_lab("qlearn", learner=learner, planning=1, n=1, most_moves=1) as player:
        lab = player.page.lab
        await player.press("c")
        seen = ""
        for _ in range(80):
            await player.press("space")
            seen += player.text
            if "alpha * (target" in seen and lab.learner.kind().__name__ in seen:
                break
        else:
            pytest.fail(player.text)
        assert lab.moves() >= 1 and lab.arithmetic().updates
