from contextlib import closing

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.labs.slots.debrief import remarks
from rltui.labs.slots.strategies import STRATEGIES
from rltui.labs.slots.watch import Watch
from tests.labs.helpers import answer, open_lab

# Means over 30,000 casinos from an independent per-pull simulation, and the error of 2,000.
REGRETS = [
    ("greedy", False, 1850, 30),
    ("softmax:0.7", False, 853, 16),
    ("softmax:1.12", False, 527, 10),
    ("epsilon:0.2", False, 492, 3),
    ("epsilon:0.1", False, 378, 5),
    ("softmax:0.7", True, 181, 1),
    (f"ucb:{2**0.5}", False, 68.3, 0.4),
    ("thompson", False, 64.8, 0.4),
]


@pytest.mark.parametrize(("agent", "each_first", "regret", "error"), REGRETS)
def test_regret_over_500_pulls(agent, each_first, regret, error):
    (found,) = answer("slots", agents=[agent], pulls=500, try_each_first=each_first)["agents"]
    assert found["regret"] == pytest.approx(regret, abs=3.5 * error)
    assert found["regret_se"] == pytest.approx(error, rel=0.35)


def test_suttons_testbed():
    """Sutton and Barto, figure 2.2: greedy finds the best arm a third of the time, ε = 0.1 80%."""
    greedy, _, tenth = answer("slots", "testbed")["agents"]
    assert greedy["best_arm_share"] == pytest.approx(0.35, abs=0.04)
    assert tenth["best_arm_share"] == pytest.approx(0.8, abs=0.03)


def test_the_kth_pull_of_a_machine_pays_the_same_in_any_order():
    def payouts(order):
        lab = open_lab("slots", seed=5)
        for arm in order:
            lab.do("pull", arm=arm)
        return [pull.reward for pull in lab.duel.you.history if pull.arm == 2]

    assert payouts([3] * 8) == payouts([1, 3, 7, 7, 3] * 4)


def test_opponents_get_the_same_payouts_as_you():
    lab = open_lab("slots", seed=2, agents=["greedy"], means=[4, 4])
    lab.do("pull", arm=1)
    arm = lab.duel.rivals[0].last.arm + 1
    lab.do("restart")
    lab.do("pull", arm=arm, times=50)
    assert lab.duel.you.winnings == lab.duel.rivals[0].winnings


def test_a_new_opponent_changes_nobody_elses_luck():
    alone = answer("slots", agents=["softmax:0.7"], runs=50)["agents"][0]
    assert answer("slots", agents=["thompson", "softmax:0.7"], runs=50)["agents"][1] == alone


def test_a_duel_is_an_arena_of_one():
    lab = open_lab("slots", "ladder", seed=9)
    lab.do("finish")
    arena = answer("slots", "ladder", seed=9, runs=1)["agents"]
    assert [rival.regret for rival in lab.duel.rivals] == [agent["regret"] for agent in arena]


def test_watching_an_agent_does_not_give_the_duel_away():
    lab = open_lab("slots")
    assert not np.isin(lab.mode_of(Watch).player.casino.means, lab.duel.you.casino.means).any()


def test_a_constant_ten_averages_ten_from_the_first_pull():
    lab = open_lab("slots", means=[10, 0])
    lab.do("pull", arm=1)
    assert lab.mean(1) == 10


@pytest.mark.parametrize("arms", [2, 100])
def test_every_agent_copes_with_negative_rewards(arms):
    means = [-50.0] * (arms - 1) + [-40.0]
    results = answer("slots", "ladder", payout="gaussian", means=means, pulls=400, runs=20)
    shares = {agent["name"]: agent["best_arm_share"] for agent in results["agents"]}
    assert min(shares["greedy"], shares["ucb:1.4"], shares["softmax:0.7"]) > 0.99


def thompsons(means):
    settings = {"payout": "gaussian", "agents": ["thompson"], "pulls": 500, "runs": 400}
    return answer("slots", means=means, **settings)["agents"][0]


@pytest.mark.parametrize("offset", [0, 1000, -1000, 999_000])
def test_gaussian_thompson_does_as_well_wherever_the_means_lie(offset):
    """11.06 is the mean of 3,000 games of an independent per-pull simulation."""
    found = thompsons([offset + 2, offset + 5, offset + 8])
    assert found["regret"] == pytest.approx(11.06, abs=0.4)


def test_gaussian_thompson_copes_with_any_spread():
    assert thompsons([-1e5, 0, 1e5])["regret"] == 3e5
    assert thompsons([50.002, 50.005, 50.008])["regret"] < 500 * 0.003 * 1.1
    # Greedy after one pull of each would often stay on the worse machine.
    assert thompsons([100, 100.5])["best_arm_share"] > 0.97


def test_playing_well_finds_the_best_of_machines_that_all_pay_a_lot():
    lab = open_lab("slots", payout="gaussian", means=[1000, 1010, 1020], agents=[])
    lab.do("play_well")
    assert lab.regret() == 30


def test_runs_beyond_one_batch_are_all_different_casinos():
    lab = open_lab("slots", runs=6000, pulls=2, agents=["random"], payout="gaussian")
    lab.do("arena")
    (results,) = lab.mode.results
    assert len(np.unique(results.winnings)) == 6000
    assert results.regret_so_far == pytest.approx(results.regret)


def test_winnings_split_into_regret_and_luck():
    lab = open_lab("slots", means=[2, 5, 8], pulls=4)
    for arm in (1, 2, 2, 2):
        lab.do("pull", arm=arm)
    assert lab.regret() == 15
    assert lab.luck() == lab.winnings() - 17
    assert remarks(lab.duel.you)[0].startswith("You never tried machine 3")


def test_the_debrief_notices_when_you_left_the_best_machine():
    lab = open_lab("slots", means=[0, 10], pulls=10)
    lab.do("pull", arm=2, times=2)
    lab.do("pull", arm=1, times=8)
    assert "left the best machine, 2, at pull 2" in remarks(lab.duel.you)[0]


def stopped_in_the_replays():
    lab = open_lab("slots", means=[2, 8], pulls=3, agents=["random"])
    lab.do("pull", arm=2, times=2)
    with closing(lab.start("pull", arm=2)) as replays:
        next(replays)
    assert lab.finished()
    assert not lab.duel.replays
    return lab


def test_a_duel_whose_replays_were_stopped_still_counts_and_leads_on():
    lab = stopped_in_the_replays()
    theirs = lab.duel.rivals[0].regret
    lab.do("next_casino")
    assert (lab.pulls_made(), lab.casinos_played()) == (0, 1)
    assert lab.opponents_beaten() == (theirs > 0)


def test_stopped_replays_can_be_finished_and_count_once():
    lab = stopped_in_the_replays()
    lab.do("finish", times=2)
    assert lab.duel.replays[0].regrets.mean() == pytest.approx(9, abs=0.6)
    lab.do("next_casino")
    assert lab.casinos_played() == 1


def test_a_duel_with_no_opponents_leads_on():
    lab = open_lab("slots", pulls=2, agents=[])
    lab.do("pull", arm=1, times=4)
    lab.do("next_casino")
    assert (lab.pulls_made(), lab.casinos_played()) == (0, 1)


def test_one_agents_sweep_does_not_finish_anothers():
    lab = open_lab("slots", runs=5, pulls=5)
    lab.do("sweep")
    assert lab.finished()
    lab.do("choose", agent=2)
    assert not lab.finished()


def test_an_agents_reason_is_its_real_roll():
    lab = open_lab("slots", agents=["epsilon:0.5"], pulls=200)
    for _ in range(200):
        favourites = lab.duel.rivals[0].means == lab.duel.rivals[0].means.max()
        lab.do("pull", arm=1)
        said = lab.duel.rivals[0].reason()
        assert (float(said.split()[1]) < 0.5) == ("explored" in said)
        assert "explored" in said or favourites[lab.duel.rivals[0].last.arm]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("epsilon:10", "epsilon:0.1"),
        ("epsilon:2.5", "epsilon:0.025"),
        ("epsilon:100", "epsilon:1"),
        ("epsilon:1", "epsilon:1"),
        ("epsilon:1.5%", "epsilon:0.015"),
        ("Epsilon：２０", "epsilon:0.2"),
        ("softmax:10", "softmax:10"),
        ("ucb:10", "ucb:10"),
    ],
)
def test_only_a_chance_may_be_a_bare_percentage(typed, name):
    assert open_lab("slots", agents=[typed]).line_up[0].name == name


@pytest.mark.parametrize(
    ("settings", "word"),
    [
        ({"agents": ["softmax:0"]}, "softmax: τ must be above 0"),
        ({"agents": ["epsilon:1.5"]}, "from 0 to 1"),
        ({"agents": ["epsilon:101"]}, "from 0 to 1"),
        ({"agents": ["epsilon:500%"]}, "from 0 to 1"),
        ({"agents": ["epsilon:5/2"]}, "from 0 to 1"),
        ({"agents": ["epsilon:nan"]}, "not a number"),
        ({"agents": ["thomson"]}, "thompson"),
        ({"agents": ["greedy:2"]}, "takes no number"),
        ({"arms": 101}, "2 to 100"),
        ({"runs": 10**6, "pulls": 101}, "100,000,000"),
        ({"means": [1, 11]}, "from 0 to 10"),
        ({"means": [1, 2], "arms": 3}, "3 machines"),
        ({"means": [1, float("inf")]}, "means"),
    ],
)
def test_refusals(settings, word):
    with pytest.raises(InputError, match=word):
        open_lab("slots", **settings)


def watching(agent, pulls, **settings):
    lab = open_lab("slots", agents=[agent], means=[4, 5, 4.5], pulls=10_000, **settings)
    lab.do("show", mode="watch")
    lab.do("step", times=pulls)
    return lab, lab.mode.player


@pytest.mark.parametrize("agent", STRATEGIES)
@pytest.mark.parametrize("payout", ["binomial", "gaussian"])
@pytest.mark.parametrize(("pulls", "each_first"), [(1, True), (1, False), (6, False)])
def test_the_chances_shown_are_those_of_the_next_pull(agent, payout, pulls, each_first):
    _, bot = watching(agent, pulls, payout=payout, try_each_first=each_first)
    shown = bot.chances()
    chosen = np.bincount([bot.agent.act(0) for _ in range(1500)], minlength=3) / 1500
    assert shown == pytest.approx(chosen, abs=0.08 if bot.working.rough else 0.04)


def test_the_reasons_quote_the_scores_from_before_the_pull():
    lab, bot = watching("ucb:2", 5)
    means, counts = bot.means.copy(), bot.counts.copy()
    lab.do("step")
    lab.do("tune", value=5)
    mean, bonus = means[bot.last.arm], 2 * (np.log(5) / counts[bot.last.arm]) ** 0.5
    assert bot.reason() == f"took {mean:.1f} + {bonus:.1f} for doubt"

    lab, bot = watching("thompson", 5)
    assert bot.reason() == f"imagined {bot.agent.guesses.max():.1f} there, its best guess"

    lab, bot = watching("softmax:3", 5)
    chances = bot.chances()
    lab.do("step")
    assert f"({chances[bot.last.arm]:.1%} likely)" in bot.reason()


def test_beliefs_count_as_a_try_of_each_machine():
    lab, _ = watching("greedy", 1, try_each_first=True)
    lab.do("believe", estimates=[1, 2, 99])
    assert (lab.mean(3), lab.most_pulls(), lab.chance(3)) == (10, 1, 1)


def test_each_mode_names_the_agents_that_it_runs():
    lab = open_lab("slots", agents=["thompson", "ucb"], payout="gaussian")
    lab.do("choose", agent=2)
    named = {
        name: [path.split(".")[-1] for path in mode.code() if "__" not in path]
        for name, mode in lab.modes.items()
    }
    assert named == {
        "duel": ["train", "UCB", "GaussianThompson", "learn"],
        "watch": ["train", "UCB"],
        "arena": ["train", "GaussianThompson", "UCB"],
        "sweep": ["train", "UCB"],
    }


def test_the_code_page_gives_no_opponents_findings_away_during_a_duel():
    lab = open_lab("slots", pulls=2, agents=["greedy"])
    assert lab.mode.secrets() == ["loop.train"]
    lab.do("show", mode="watch")
    assert not lab.mode.secrets()
