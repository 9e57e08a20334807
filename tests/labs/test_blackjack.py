"""Blackjack's rules, its exact odds, and what Monte Carlo makes of them."""

from collections import defaultdict

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.labs.blackjack.cells import CELLS, Cell, read, sticking_from, written
from rltui.labs.blackjack.deals import hand_of
from rltui.labs.blackjack.odds import after_sticking, odds_against
from rltui.labs.blackjack.stint import Stint, averaging, new_agent
from rltui.numerics.jobs.compiler import compiled
from rltui.numerics.jobs.objects import snapshot
from rltui.rl.blackjack import HIT, STICK, Blackjack, outcome
from tests.labs.helpers import answer, open_lab

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
STICKS_FROM = {False: [17, 13, 13, 12, 12, 12, 17, 17, 17, 17], True: [19, *[18] * 7, 19, 19]}
"""Sutton and Barto's figure 5.2, against an ace, 2 … 10, by whether the hand is soft."""
BOOK = np.array([float(c.total < STICKS_FROM[c.soft][c.shown - 1]) for c in CELLS])


def learned(hands, seed=0, **settings):
    lab = open_lab("blackjack", seed=seed, hands=hands, **settings)
    lab.do("show", mode="learn")
    lab.do("finish")
    return lab


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [
        ("K Q", 20, False),
        ("A J", 21, True),
        ("A A", 12, True),
        ("A 6 9", 16, False),
        ("5 6 A", 12, False),
        ("A 9 A", 21, True),
        ("A K A", 12, False),
        ("A 5 K 8", 24, False),
    ],
)
def test_an_ace_counts_eleven_while_it_fits(cards, total, soft):
    hand = hand_of(tuple(map(RANKS.index, cards.split())))
    assert (hand.total, hand.soft) == (total, soft)


@pytest.mark.parametrize(
    ("player", "dealer", "reward"),
    [(21, 20, 1), (21, 21, 0), (18, 19, -1), (12, 22, 1), (22, 22, -1)],
)
def test_who_wins(player, dealer, reward):
    assert outcome(player, dealer) == reward


def test_the_best_chart_is_the_books():
    odds = odds_against(17)
    assert odds.best.tolist() == BOOK.tolist()
    assert odds.best_worth == pytest.approx(-0.0466, abs=5e-5)


def test_the_planner_agrees_on_the_bundled_table():
    planned, odds = answer("mdp", "blackjack"), odds_against(17)
    assert planned["start_value"] == pytest.approx(odds.best_worth, abs=1e-6)


def test_copying_the_dealer_loses_just_when_both_would_go_bust():
    shown = [min(rank, 10) for rank in range(1, 14)]
    bust = float(np.mean([after_sticking(12, card, 17)[1] for card in shown]))
    assert odds_against(17).worth(sticking_from(17)) == pytest.approx(-(bust**2))


@pytest.mark.parametrize(("seed", "dealer_sticks"), [(0, 17), (1, 13), (2, 20)])
def test_real_hands_earn_what_any_chart_is_said_to_be_worth(seed, dealer_sticks):
    chart = (np.random.default_rng(seed).random(200) < 0.3).astype(float)
    lab = open_lab("blackjack", seed=seed, chart=written(chart), dealer_sticks=dealer_sticks)
    lab.do("gamble", times=2)
    assert lab.gambled() == 1000
    assert lab.gamblers.chips[-1].mean() / 1000 == pytest.approx(
        lab.design_worth(), abs=4 / 50_000**0.5
    )
    assert lab.design_worth() < lab.best_worth()


@pytest.mark.parametrize("seed", range(3))
def test_each_average_is_that_of_the_returns_that_followed_its_choice(seed):
    lab, whims = open_lab("blackjack", seed=seed), np.random.default_rng(seed)
    returns, won = defaultdict(list), 0
    for _ in range(300):
        lab.do("deal")
        choices = []
        while lab.last_return() is None:
            choices.append((lab.cursor.name, "hit" if whims.random() < 0.5 else "stick"))
            lab.do(choices[-1][1])
        assert lab.credited() == len(choices)
        won += lab.last_return()
        for choice in choices:
            returns[choice].append(lab.last_return())
    assert (lab.hands_played(), lab.chips()) == (300, won)
    for choice, seen in returns.items():
        assert (lab.count(*choice), lab.average(*choice)) == (
            len(seen),
            pytest.approx(np.mean(seen)),
        )


def test_monte_carlo_finishes_a_hand_that_was_begun_by_hand():
    lab = open_lab("blackjack", seed=225, epsilon=0)
    lab.do("hit")
    assert lab.average("12 vs 10", "hit") is None
    lab.do("show", mode="learn")
    lab.do("step")
    assert lab.average("12 vs 10", "hit") == lab.last_return()
    assert lab.seat.deal.credits[0].cell.name == "12 vs 10"
    assert lab.chips() == 0


def test_only_the_first_choice_of_a_hand_is_ever_random():
    agent = new_agent(averaging(1), np.random.default_rng(0))
    agent.q[0, STICK] = 1
    assert {agent.act(0) for _ in range(50)} == {STICK, HIT}
    agent.learn(1, HIT, 0.0, 0, False)
    assert {agent.act(0) for _ in range(50)} == {STICK}


def test_monte_carlo_comes_close_to_the_books_chart():
    lab = learned(500_000)
    evidence = lab.seat.evidence
    assert -0.049 < lab.learned_worth() <= lab.best_worth()
    assert lab.differing() <= 12
    assert evidence.sure.sum() > 120
    assert (evidence.strategy == BOOK)[evidence.sure].all()


def test_hands_come_out_the_same_one_at_a_time_as_all_at_once():
    slow, fast = open_lab("blackjack", seed=3), learned(120, seed=3)
    slow.do("show", mode="learn")
    for _ in range(120):
        slow.do("step")
    assert slow.seat.agent.q.tolist() == fast.seat.agent.q.tolist()
    assert (slow.seat.deal, slow.seat.history()) == (fast.seat.deal, fast.seat.history())


def test_it_compiles_and_agrees_to_the_last_bit():
    def stint():
        cards, whims = np.random.default_rng(1), np.random.default_rng(2)
        return Stint(Blackjack(17, cards), new_agent(averaging(0.5), whims), 200, 5)

    plain, quick = stint(), stint()
    plain.advance(10**9)
    advance = compiled(quick)
    while not quick.done:
        advance(quick, 37)
    np.testing.assert_equal(snapshot(quick), snapshot(plain))


def test_the_cursor_follows_the_cards_until_it_is_put_somewhere():
    lab = learned(50)
    assert lab.cursor == lab.seat.deal.credits[-1].cell
    lab.do("look", hand="soft 13 vs 4")
    lab.do("hundred")
    assert lab.cursor == Cell(True, 13, 4)


def test_painting_the_books_chart_earns_the_best_worth_and_can_be_undone():
    lab = open_lab("blackjack")
    before = lab.settings.chart
    for soft, totals in STICKS_FROM.items():
        for shown, total in enumerate(totals, 1):
            lab.do("stick_from", hand=Cell(soft, total, shown).name)
    assert (lab.design_worth(), lab.ragged()) == (lab.best_worth(), 0)
    lab.do("flip", hand="20 vs 10")
    assert lab.design_worth() < -0.06 and lab.ragged() == 1
    lab.do("undo", times=30)
    assert lab.settings.chart == before


def test_only_another_dealer_makes_it_forget():
    lab = learned(100)
    lab.do("set", epsilon=0.1)
    lab.do("copy")
    assert (lab.hands_played(), lab.seat.agent.dials.epsilon) == (100, 0.1)
    lab.do("set", dealer_sticks=18)
    assert lab.hands_played() == 0


def test_a_chart_survives_being_written_down():
    assert read(written(BOOK)).tolist() == BOOK.tolist()
    assert written(BOOK).splitlines()[-1] == "hhhSSShhhh hhhhhhhhhh"


@pytest.mark.parametrize("chart", ["", "Sh", written(BOOK).replace("h", "x"), written(BOOK) * 2])
def test_a_bad_chart_is_refused(chart):
    with pytest.raises(InputError, match="a row for each total"):
        open_lab("blackjack", chart=chart)


def test_an_unknown_hand_is_refused():
    with pytest.raises(InputError, match="11 vs 5"):
        open_lab("blackjack").do("look", hand="11 vs 5")
