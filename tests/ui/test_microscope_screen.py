import re

import pytest

from rltui.ui.drawing.bars import Bar, draw_bars
from rltui.ui.drawing.lines import CLIPPED, spans, widest
from rltui.ui.views.planning.microscope import Sums
from tests.labs.helpers import open_lab
from tests.ui.player import at_home, in_lab, in_lesson
from tests.ui.small_worlds import pixels_of, places_of

CROWDED = [
    [
        "開始 of it all",
        f"a long action {action}",
        f"第 {to} 個 next state",
        0.01,
        action * to - 1234.5678,
    ]
    for action in range(50)
    for to in range(100)
]
ODD_MAP = "A+3 . ^ +1\n. # . !-5\nS . A' -1"


def text_of(block):
    return "\n".join("".join(span.text for span in spans(line)) for line in block)


@pytest.mark.parametrize("judged", [True, False])
@pytest.mark.parametrize(
    "world",
    [{"scene": "robot"}, {"scene": "gambler"}, {"scene": "blackjack"}, {"transitions": CROWDED}],
    ids=["robot", "gambler", "blackjack", "crowded"],
)
def test_the_sums_fit_any_panel(world, judged):
    lab = open_lab("mdp", **world, gamma=0.999)
    lab.do("step", times=2)
    for update in map(lab.microscope, {0, lab.cursor}):
        for width in (36, 45, 70):
            for height in (5, 6, 11, 40):
                for action in update.actions[[0, -1]].tolist():
                    block = Sums(update, judged, False, print).draw(action, width, height)
                    assert widest(block) <= width and len(block) <= height
                    assert not any(CLIPPED in span.ink for line in block for span in spans(line))
                    assert ("= ?" in text_of(block)) != judged
                    assert judged or "◀" not in text_of(block)


def test_the_outcomes_left_out_still_add_up_to_q():
    lab = open_lab("mdp", transitions=CROWDED)
    update = lab.microscope(0)
    text = text_of(Sums(update, True, False, print).draw(update.leading, 70, 11))
    parts = re.findall(r"(?:\) =|add) +(-?[\d.]+)", text)
    assert "97 more outcomes" in text and "action 50 of 50" in text
    assert sum(map(float, parts)) == pytest.approx(49 * 49.5 - 1234.5678, abs=0.01)


async def test_the_robots_update_comes_true():
    async with in_lab("mdp", size=(140, 40)) as player:
        await player.press("space")
        assert "0.7 × (3 + 0.9 × 3.000) = 3.990" in player.words
        assert "V = best Q = 5.160 (search)" in player.words
        await player.press("enter")
        assert player.page.lab.value("high") == pytest.approx(5.16)
        assert "+ 1 of 2 states" in player.words and "“low”, next update" in player.words
        assert "from the last sweep's values" in player.words


async def test_brackets_and_clicks_open_another_action():
    async with in_lab("mdp", "gambler") as player:
        await player.press("]")
        assert "▾ stake 2 " in player.words and "action 2 of 25" in player.words
        await player.click("stake 3 ")
        assert "▾ stake 3 " in player.words
        await player.press("[", "[", "[")
        assert "▾ stake 25 " in player.words


async def test_a_map_shows_what_befalls_each_move():
    async with in_lab("grid", map=ODD_MAP, bump_reward=-1, size=(100, 40)) as player:
        await player.press("space")
        assert "↓ stays put -1.04 -0.040 -1.076" in player.words
        await player.press("up", "up")
        assert "↑ (3,1) teleported -0.040" in player.words
        assert "= 3 + 0.9 × -0.040 = 2.964" in player.words
        await player.press("right", "right", "down")
        assert "→ (1,1) sent back -5 -0.040 -5.036" in player.words
        await player.press("right")
        assert "A move that ends here goes back" in player.words


async def test_in_place_the_microscope_reads_the_newest_values():
    async with in_lab("grid", map="+1 . S", in_place=True) as player:
        assert "Square (3,1), if updated now" in player.words
        await player.press("enter")
        assert "Square (2,1), next update" in player.words
        assert "= -0.04 + 0.9 × 1.000 = 0.860" in player.words


async def test_a_floor_on_which_every_move_slips_has_no_ahead():
    async with in_lab("grid", slip=1) as player:
        assert "side side average" in player.words and "ahead" not in player.words


async def test_home_opens_the_lab_by_its_key():
    async with at_home() as player:
        await player.press("7")
        assert "MDP › The recycling robot" in player.words


async def test_policy_iteration_says_whose_value_it_shows():
    async with in_lab("mdp", method="policy") as player:
        await player.press("right")
        assert "The first policy takes search." in player.words and "V =" not in player.words
        await player.press("space")
        assert "V = policy's Q = 15.363 (search)" in player.words
        assert "But recharge is better." in player.words
        await player.press("space")
        assert "The policy switched to recharge." in player.words
        assert "V stays 15.363 until" in player.words and "V =" not in player.words
        await player.press("space")
        assert "No other action is better." in player.words and not player.clipped


async def test_policy_iteration_on_a_map_follows_the_arrow():
    async with in_lab("grid", method="policy") as player:
        await player.press("space")
        assert "= -0.04 + 0.9 × -0.837 = -0.794" in player.words
        assert "But ↑ is better." in player.words
        await player.press("space")
        assert "The policy switched to ↑." in player.words


async def test_a_state_that_has_had_its_turn_is_not_called_next():
    async with in_lab("mdp") as player:
        await player.press("enter", "left")
        assert "“high”, as just updated" in player.words


async def test_in_place_the_boards_q_values_are_the_microscopes():
    async with in_lab("mdp", in_place=True, size=(140, 40)) as player:
        await player.press("m", "enter")
        assert "Q = 2.700" in player.words and "2.700" in player.text.partition("next update")[0]


@pytest.mark.parametrize("world", [{"name": "mdp"}, {"name": "grid", "map": "S . # +1"}])
async def test_a_walk_with_no_values_says_what_to_press(world):
    async with in_lab(**world, gamma=1) as player:
        await player.press("m", "m")
        assert "steer it yourself" in player.words and "best move" not in player.lines[-1]
        for pressed in ("space", "a"):
            await player.press(pressed)
            assert "Press s and lower γ." in player.words


async def test_a_switch_to_idling_for_ever_is_foretold():
    rows = [["home", "quit", "end", 1, -1], ["home", "wait", "home", 1, 0]]
    async with in_lab("mdp", transitions=rows, gamma=1, method="policy") as player:
        await player.press("space")
        assert "But wait can idle for ever, at 0." in player.words and not player.clipped
        await player.press("space")
        assert "The policy switched to wait." in player.words
        await player.press("space")
        assert "V = policy's Q = 0.000 (wait)" in player.words


@pytest.mark.parametrize("height", [2, 4])
def test_a_bar_fills_its_labels_row(height):
    block = draw_bars([Bar("up", 1, "1"), Bar("down", -1, "-1")], (), 30, height)
    for name, colour in (("up", "good"), ("down", "bad")):
        row = next(y for y, line in enumerate(text_of(block).splitlines()) if name in line)
        assert {y for _, y in places_of(colour, pixels_of(block))} == {2 * row, 2 * row + 1}


def test_a_bar_stops_as_far_short_of_chinese_as_of_english():
    chinese, english = (
        places_of("good", pixels_of(draw_bars([Bar("up", 1, figure)], (), 30, 1)))
        for figure in ("沒試過", "unseen")
    )
    assert chinese == english


async def test_a_narrow_table_keeps_its_values_beside_a_fall():
    async with in_lab("grid", "book-cliff", size=(140, 40)) as player:
        await player.press("end")
        table = text_of(player.page.view.microscope(player.page.lab.layout.start, 37, 12))
        assert re.search(r"sent back +-100 +-13.000 +-113.00", table)


async def test_the_first_walk_does_not_show_the_sum_that_is_asked_for_next():
    async with in_lesson("walk") as player:
        await player.press("up", "up", "right", "right", "right")
        assert "An exit!" in player.words and "0.8" not in player.words
        await player.press("enter")
        assert "add up" in player.words and "rewards added up" not in player.words
        await player.press(*"0.8", "enter")
        await player.tick(10)
        assert "rewards added up 0.800" in player.words
