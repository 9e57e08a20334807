"""Blackjack, played by keys."""

import re

import pytest

from rltui.common.language import LANGUAGES, set_language, tr
from tests.ui.player import in_lab, in_lesson

ROOMY = (140, 40)
TWO_HITS = 225
"""A seed that deals 12 against a 10, then 16, then 19, and then busts the dealer."""


def row(player, total):
    """The letters of a row of the chart: ten for hard hands, and ten for soft ones."""
    line = next(line for line in player.lines if line[56:60].strip() == str(total))
    return line[36:56:2], line[60:80:2]


async def test_a_hand_is_played_and_its_return_reaches_every_choice():
    async with in_lab("blackjack", seed=TWO_HITS) as player:
        assert "← stick" in player.text and "hit →" in player.text
        await player.press("right", "right")
        assert "19 vs 10" in player.text and row(player, 12)[0] == "·" * 10
        await player.press("left")
        assert "The dealer is bust! +1" in player.words
        assert "16 vs 10 hit +1 / 1 = +1.00" in player.words
        assert [row(player, total)[0][-1] for total in (12, 16, 19, 20)] == [*"hhS·"]
        await player.click("Space: next hand")
        assert "bust" not in player.text and "← stick" in player.text


async def test_a_long_hand_shows_each_rank_above_its_suit():
    async with in_lab("blackjack", seed=1) as player:
        await player.press("right", "left")
        [at] = [at for at, line in enumerate(player.lines) if re.search("10.4.+A.+A.+10", line)]
        ranks, suits = (line[:34] for line in player.lines[at : at + 2])
        starts = [found.start() for found in re.finditer("10|4|A", ranks)]
        assert [suits[start] for start in starts[:4]] == [*"♣♣♠♣"]


async def test_the_hidden_card_and_the_result_wait_for_their_turn():
    async with in_lab("blackjack", seed=TWO_HITS) as player:
        await player.press("right", "right", "left")
        await player.hold("stick", 0.01)
        assert "bust" not in player.text and row(player, 19)[0] == "·" * 10
        await player.hold("stick", 0.9)
        assert "The dealer is bust!" in player.text and "joins" not in player.text


async def test_the_update_is_written_out():
    async with in_lab("blackjack", seed=10, size=ROOMY) as player:
        await player.press("m", *["enter"] * 5, "m", "m", "space", "left")
        assert "19 vs A stick (4 × -0.50 + 1) / 5 = -0.20" in player.words


async def test_monte_carlo_plays_on_and_its_chart_fills():
    async with in_lab("blackjack", hands=5000) as player:
        await player.press("m")
        assert "End 5,000 hands" in player.lines[-1]
        await player.press("space")
        assert "1 hand " in player.lines[1]
        await player.press("enter")
        assert "101 hands" in player.lines[1]
        await player.press("end")
        lab = player.page.lab
        assert f"5,000 hands {lab.differing()} of 200 cells are blank or wrong" in player.words
        assert f"its chart: {lab.learned_worth():+.4f}" in player.words
        assert row(player, 20)[0] == "S" * 10 and "best -0.0466" in player.text


@pytest.mark.parametrize(("epsilon", "explores"), [(0, False), (1, True)])
async def test_a_hand_that_explored_says_so(epsilon, explores):
    async with in_lab("blackjack", size=ROOMY, hands=2000, epsilon=epsilon) as player:
        await player.press("m", "end")
        said = []
        for _ in range(10):
            await player.press("space")
            said.append("this hand explored" in player.text)
        assert any(said) == explores and not all(said)


async def test_a_chart_is_painted_scored_and_tried():
    async with in_lab("blackjack", seed=TWO_HITS) as player:
        await player.press("e")
        assert "your chart: -0.0793" in player.text
        await player.press(*["left"] * 4, "space")
        assert "h h h h h S h h h h 12" in player.words
        worth = player.page.lab.design_worth()
        assert worth > -0.079 and f"your chart: {worth:+.4f}" in player.text
        await player.press("x")
        assert "h h h h h h h h h h 12" in player.words
        await player.press("u", "u")
        assert "your chart: -0.0793" in player.text
        await player.click("S S S S S S S S S S  20")
        assert "h S S S S S S S S S 20" in player.words
        await player.press("t")
        ahead = player.page.lab.gamblers_ahead()
        assert f"after 100 hands, {ahead} of 50 gamblers are ahead" in player.text


async def test_the_code_page_follows_a_hand():
    async with in_lab("blackjack") as player:
        await player.press("m", "c", "space")
        assert "def train" in player.text and "▶" in player.text
        assert "lines run" in player.lines[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(80, 24), (100, 30), ROOMY])
async def test_nothing_is_clipped_in_the_course_of_play(size, language):
    set_language(language)
    async with in_lab("blackjack", size=size, hands=3000) as player:
        for key in [*["right"] * 6, "left", "m", "space", "end", "m", "space", "t", "m", "left"]:
            await player.press(key)
            assert not player.clipped, player.text


@pytest.mark.parametrize("size", [(80, 24), ROOMY])
async def test_the_challenge_keeps_a_charts_worth_until_it_is_judged(size):
    async with in_lesson("card-sense", size) as player:
        await player.press("x")
        worth = f"{player.page.lab.design_worth():.4f}"
        assert worth not in player.text and "-0.0466" not in player.text
        await player.press("g")
        assert f"It earns {worth}" in player.words


async def test_a_choice_that_was_never_tried_is_not_shown_as_the_leader():
    async with in_lab("blackjack", seed=TWO_HITS) as player:
        while not player.page.lab.hands_played():
            await player.press("right")
        assert [row(player, total)[0][-1] for total in (12, 16, 19)] == [*"???"]
        assert "? no lead" in player.text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_mark_on_the_chart_has_its_legend(language):
    set_language(language)
    async with in_lab("blackjack") as player:
        await player.press("m", "enter")
        for words in ("no lead", "faded", "may be luck", "× not best"):
            assert tr(words) in player.text


async def test_the_challenge_explains_only_the_marks_that_it_shows():
    async with in_lesson("card-sense") as player:
        assert "against the averages" not in player.text and ">> by more" in player.text
        await player.press("x")
        assert "faded against the averages" in player.text and "!" not in player.text
        await player.press(*["up"] * 4, "x")
        assert "h!" in player.text and "! clearly so" in player.text


async def test_the_lesson_shows_the_cell_in_question_and_the_best_chart_losing():
    async with in_lesson("blackjack") as player:
        await player.press(*["pagedown"] * 5)
        assert "15 vs 6" in player.text and "Dealer" not in player.text
        await player.press("pagedown", "1")
        zero = next(line for line in player.lines if " 0┤" in line)
        assert not re.search("[⠁-⣿●]", zero), player.text
