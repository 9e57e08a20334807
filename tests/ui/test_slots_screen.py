"""The casino, by key presses."""

import re
from contextlib import closing

from rltui.labs.slots import tournament
from tests.labs.helpers import answer
from tests.ui.player import in_lab


async def stop_the_work(player):
    while "Esc stop" not in player.lines[-1]:
        await player.pilot.pause()
    await player.press("escape")


async def test_the_next_casino_opens_after_the_replays_are_stopped():
    async with in_lab("slots", pulls=5000, agents=["thompson"] * 2) as player:
        await player.press("end", wait=False)
        while "Game over" not in player.text:
            await player.pilot.pause()
        await stop_the_work(player)
        assert "End run the replays  n next casino" in player.lines[-1]
        await player.press("n")
        assert "0 of 5000 pulls made · casino 2" in player.text


async def test_end_runs_replays_that_were_stopped():
    async with in_lab("slots", pulls=1) as player:
        pull = player.page.lab.start("pull", arm=1)
        next(pull)
        pull.close()
        await player.press("end")
        assert "in 1,000 replays" in player.text
        assert "End" not in player.lines[-1]


async def test_a_sweep_stopped_part_way_says_how_to_run_it():
    async with in_lab("slots", runs=5, pulls=5) as player:
        sweep = player.page.lab.start("sweep")
        while next(sweep) < 0.5:
            pass
        sweep.close()
        await player.press("down", "up")
        assert "Space runs them" in player.text


async def test_the_watched_update_adds_up_for_large_payouts():
    async with in_lab(
        "slots", payout="gaussian", means=[1000, 1003], agents=["thompson"]
    ) as player:
        await player.press("m", "space")
        assert "trying each one first" in player.words
        paid = re.search(r"paid \$([\d,.]+)\.", player.text)[1].replace(",", "")
        assert f"(0×0.00 + {paid}) / 1" in player.text


async def test_twelve_agents_each_have_a_shape_of_their_own():
    agents = [f"epsilon:0.{n}" for n in range(11, 23)]
    async with in_lab("slots", size=(140, 40), agents=agents, runs=5, pulls=10) as player:
        await player.press("a")
        assert len(set(re.findall(r"(\S) ε-greedy 0", player.text))) == 12


async def test_the_debrief_blames_the_machine_that_cost_most():
    async with in_lab("slots", pulls=6, means=[2, 5, 8]) as player:
        await player.press(*"112333")
        assert "Machine 1 cost you most: 2 × $6.0 below the best." in player.words


async def test_a_stopped_arena_says_how_far_its_figures_go():
    async with in_lab("slots", runs=100_000, pulls=100) as player:
        lab = player.page.lab
        with closing(lab.start("arena")) as arena:
            while not (next(arena) and lab.mode.results[-1].played):
                pass
        await player.press("v", "v")
        results = lab.mode.results[-1]
        assert f"softmax 0.7 {results.regret_so_far.text()} · · ·" in player.words
        assert f"100 pulls each {results.played:,} so far Space runs them" in player.words
        assert "Share of pulls on the best machine" in player.text


async def test_opening_a_duel_asks_for_its_agents_to_be_compiled(monkeypatch):
    asked = []
    monkeypatch.setattr(tournament, "warm_up", lambda job: asked.append(type(job.agent)))
    async with in_lab("slots") as player:
        await player.press("right")
        assert [kind.__name__ for kind in asked] == ["EpsilonGreedy", "Softmax"]


async def test_a_duel_to_its_end_with_every_key_counted_while_the_reels_spin():
    async with in_lab("slots", animated=True) as player:
        assert "the best machine" not in player.text
        await player.press(*"1234567890")
        assert re.search(r"rolled 0\.\d\d [<≥] ε 0\.2", player.text)
        await player.press("left", *["space"] * 40)
        assert "Game over." in player.text
        assert re.search(r"pulls( ×1){8} ×41 ×1 ", player.words)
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


async def test_the_sweeps_chart_keeps_its_place_as_results_come_in():
    async with in_lab("slots", runs=20, pulls=20) as player:
        await player.click("sweep")
        sweep, axes = player.page.lab.start("sweep"), []
        while next(sweep) < 0.5:
            pass
        sweep.close()
        await player.press("down", "up")
        for _ in ("part way", "after"):
            axis = next(line for line in player.lines if "└" in line)
            axes.append(axis.rindex("─"))
            assert not player.clipped
            await player.press("space")
        assert axes[0] == axes[1] <= 52


async def test_a_series_says_how_far_it_has_got_and_what_it_is_judged_on():
    async with in_lab("slots", pulls=1, series=3, means=[0, 10], agents=["ucb:1.4"]) as player:
        assert "casino 1 of 3" in player.text
        await player.press("1", "n")
        assert "casino 2 of 3" in player.text
        await player.press("1")
        assert "2 casinos: you beat 0 of 1 on regret. In this one's winnings" in player.text


async def test_an_average_brackets_its_negative_terms():
    async with in_lab("slots", "testbed", means=[-20, -20], agents=["greedy"]) as player:
        await player.press("m", *["space"] * 4)
        assert re.search(r"= \([123]×\(-\d+\.\d\d\) \+ \(-\d+\.\d\d\)\) / [234] = -", player.words)
