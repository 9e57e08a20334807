"""Free play, by key presses."""

import re
from pathlib import Path

import pytest

from rltui.course.progress import Progress
from rltui.ui.drawing.inks import Inks
from tests.labs.helpers import answer
from tests.ui.player import at_home, in_lab


async def test_the_grid_shows_0_427_after_seven_sweeps_and_goes_back():
    async with in_lab("grid", "classic") as player:
        assert "+1" in player.text and "-1" in player.text
        await player.press(*["space"] * 5)
        assert "0.427" not in player.lines[9]
        await player.press("space", "space")
        assert "▌0.427" in player.text
        assert "Sweep 7 ✓ settled" in player.words
        await player.press(*["backspace"] * 5, "up", "up", "right")
        assert "= -0.04 + 0.9 × 0.860 = 0.734" in player.words


async def test_no_key_of_a_burst_is_lost_behind_short_work():
    async with in_lab("grid", "maze", method="random") as player:
        for _ in range(12):
            player.page.press("space", " ")
        await player.settle()
        assert "Sweep 12" in player.text


async def test_turning_a_knob_redraws_the_solved_world():
    async with in_lab("grid") as player:
        await player.press("s", "enter", "1", "enter", "down", "enter", *"２０％", "enter")
        assert "0.705" in player.text
        await player.press("down", "enter", *"lots", "enter")
        assert "“lots” is not a number" in player.words
        await player.press("ctrl+u", *"0.01", "enter")
        assert "The values never settle" in player.words


async def test_walking_adds_up_the_return():
    async with in_lab("grid") as player:
        await player.click("walk")
        await player.press("up", "k", "right", "l", "right", "a")
        assert "discounted return 0.427" in player.words
        assert "1,000 walks 0.427 ± 0.000" in player.words


async def test_editing_saving_and_never_losing_a_world():
    Path("mine.toml").write_text("precious")
    async with in_lab("grid") as player:
        await player.press("e", "right", "space", "right", "x", "5", "enter", "u", "q")
        assert "aren't saved" in player.words
        await player.press("enter", "ctrl+s", *"mine", "enter")
        assert "already exists" in player.words
        await player.press("enter")
        assert Path("mine.toml").read_text() == "precious"
        await player.press("ctrl+s", *"mine", "enter", "y", "escape", "escape")
        assert player.page.is_home
    assert answer("grid", "mine.toml")["values"][2][1:3] == [None, pytest.approx(0.6206)]


async def test_opening_another_scene():
    async with in_lab("grid") as player:
        await player.press("o")
        await player.click("berkeley")
        await player.press("end")
        assert "0.491" in player.text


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


async def test_a_duel_to_its_end_with_every_key_counted_while_the_reels_spin():
    async with in_lab("slots", animated=True) as player:
        assert "the best machine" not in player.text
        await player.press(*"1234567890")
        assert re.search(r"rolled 0\.\d\d [<≥] ε 0\.2", player.text)
        await player.press("left", *["space"] * 40)
        assert "Game over." in player.text
        assert re.search(r"your pulls( 1){8} 41 1 ", player.words)
        won, best, regret, sign, luck = re.search(
            r"\$(\d+) won = \$(\d+) expected at best − \$(\d+) regret (.) \$(\d+)", player.words
        ).groups()
        assert int(won) == int(best) - int(regret) + int(luck) * (1 if sign == "+" else -1)
        await player.press("u")
        assert "■ random" in player.text


async def test_the_arena_on_screen_is_what_run_prints():
    async with in_lab("slots", seed=7) as player:
        await player.press("a")
        for agent in answer("slots", seed=7)["agents"]:
            assert f"{agent['regret']:.1f} ± {agent['regret_se']:.1f}" in player.text


async def test_turning_epsilon_moves_the_chances():
    async with in_lab("slots") as player:
        await player.press("m", "space", "space", "space")
        assert "82.0%" in player.text
        await player.press("right")
        assert "73.0%" in player.text
        assert "3 of 50" in player.text


async def test_long_work_leaves_the_keys_alive_and_can_be_stopped():
    async with in_lab("slots", runs=100_000, pulls=1000) as player:
        await player.press("a", wait=False)
        while "Esc stop" not in player.lines[-1]:
            await player.pilot.pause()
        assert re.search(r"\d%", player.lines[0])
        await player.press(*["space"] * 50, wait=False)
        await player.press("escape")
        assert "Space runs them" in player.text


async def test_the_ad_nets_reward_climbs_and_a_ghost_stays():
    def clicks():
        return float(re.search(r"clicks (\d+\.\d)", player.text)[1])

    async with in_lab("ads", steps=2000) as player:
        await player.press("p")
        await player.tick(2)
        early = clicks()
        await player.press("p", "end")
        assert clicks() > early + 2
        await player.press("s", "right")
        assert "○ last run" in player.text


async def test_the_microscope_walks_one_visitor_through():
    async with in_lab("ads") as player:
        await player.press("m", "m", *["space"] * 7)
        assert "7/8 The loss is the mean squared error" in player.words
        assert player.page.lab.steps_done() == 1


async def test_a_dead_trainer_is_explained_and_restarted():
    async with in_lab("ads") as player:
        await player.press("space")
        player.page.lab.trainer.child.process.kill()
        await player.press("space")
        assert "Press r to start it again" in player.words
        await player.press("r", "space")
        assert "1 of 10,000 visitors" in player.text


async def test_a_blown_up_net_says_so():
    async with in_lab("ads", learning_rate=10, steps=100) as player:
        await player.press("end")
        assert "The net blew up" in player.text


async def test_the_box_names_state_action_and_reward():
    async with in_lab("box") as player:
        await player.press("1")
        assert "state hungry → action press → reward +1 → state now fed" in player.words


async def test_q_learning_writes_out_each_update():
    async with in_lab("qlearn") as player:
        await player.press("up", "up", "right", "right", "right")
        assert "0.000 + 0.5 × (0.860 − 0.000) = 0.430" in player.words


async def test_play_pause_and_speed():
    async with in_lab("chain") as player:
        await player.press("+", "+", "+", "p", "p")
        assert player.page.lab.steps_taken() >= 5
        paused = player.text
        await player.tick(3)
        assert player.text == paused


async def test_language_size_and_help_lose_nothing():
    async with in_lab("grid") as player:
        await player.press("space", "space")
        before = player.text
        await player.press("f2")
        assert "第 2 輪" in player.text
        await player.resize(20, 5)
        await player.resize(80, 24)
        await player.press("f2", "c")
        assert "def backup(" in player.text
        await player.press("escape")
        assert player.text == before
        await player.press("f1", "enter")
        assert "Sweep 3" in player.text


async def test_the_palette_runs_the_pages_own_keys():
    async with in_lab("grid") as player:
        commands = {c.title: c.callback for c in player.app.get_system_commands(player.page)}
        commands["finish"]()
        await player.press("ctrl+p", wait=False)
        assert type(player.page).__name__ == "CommandPalette"
        await player.pilot.press("escape")
        await player.settle(wait=False)
        assert "✓ settled" in player.text


async def test_theme_language_and_animation_are_remembered():
    async with at_home() as player:
        await player.press("f4")
        await player.click("textual-light")
        await player.press("escape", "f2", "f5")
    assert (Progress().preference("language"), Progress().preference("animation")) == ("zh-TW", 1)
    async with at_home() as player:
        assert player.app.theme == "textual-light"


async def test_text_stands_out_from_its_background_in_every_theme():
    def luminance(colour):
        linear = (((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour.get_truecolor())
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05

    async with at_home() as player:
        for name in player.app.themes():
            inks = Inks(player.app.available_themes[name])
            for ink in ("", "dim", "accent", "good", "bad", "gold", "heat8", "heat-8", "lit"):
                darker, lighter = sorted(map(luminance, (inks[ink].color, inks[ink].bgcolor)))
                assert lighter / darker > 3, (name, ink)
