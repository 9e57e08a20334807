"""The neuron lab, by keys and by mouse."""

import random
import re

import pytest

from rltui.common.language import LANGUAGES, set_language
from rltui.ui.drawing.lines import CLIPPED, spans, width_of
from tests.ui.looking import pixels
from tests.ui.player import in_lab, in_lesson


async def test_turning_a_weight_moves_the_prediction_the_loss_and_the_slope():
    async with in_lab("neuron") as player:
        assert "loss 12.25" in player.text and "slope -15.00" in player.text
        await player.press(*["right"] * 5)
        assert "◂w 1.00▸" in player.text and "1.00 × 2 = 2.00" in player.text
        assert "loss 6.00" in player.text and "slope -10.00" in player.text
        await player.press("shift+right", "x")
        assert "loss 1.00" in player.text and "2.00 × 2.5 = 5.00" in player.text


async def test_a_step_is_written_out_from_error_to_new_weight():
    async with in_lab("neuron", size=(140, 40)) as player:
        assert "(3.06 + 1.56 + 16.00 + 22.56 + 18.06) ÷ 5 = 12.25" in player.text
        assert "2 × error × x = 2 × (-4.00) × 2.00 = -16.00" in player.text
        await player.press("space")
        assert "w ← 0.50 − 0.02 × (-15.00) = 0.80" in player.text


async def test_overshooting_and_diverging_are_said_in_words_and_can_be_mended():
    async with in_lab("neuron") as player:
        await player.press("]", "]", "]", "space")
        assert "Overshot" in player.text
        await player.press("]", "]", "space")
        assert "the loss rose" in player.text
        await player.press("end")
        assert "Diverged" in player.text and not player.clipped
        await player.press("[", "[", "[", "end")
        assert "Settled" in player.text and "w 2.00" in player.text


async def test_the_mouse_rewires_chooses_and_places_the_ball():
    async with in_lab("neuron") as player:
        lab = player.page.lab
        await player.pilot.click(offset=(74, 6))
        await player.settle()
        assert 3 < lab.value("w") < 4.3
        await player.click("bias")
        await player.click("b +0.00")
        assert "Loss, as b turns" in player.text
        player.page.wheel(-1)
        await player.click("from above")
        assert lab.value("b") == 0.1
        await player.pilot.click(offset=(60, 5))
        await player.settle()
        assert lab.value("b") > 0.1 and lab.value("w") < 3
        await player.click("u adds")
        assert "ReLU: on" in player.text and lab.weight_count() == 4


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 40)])
async def test_every_weight_is_on_its_wire_with_its_sign(size):
    async with in_lab("neuron", "hill", size=size) as player:
        await player.press("end")
        for name in (lab := player.page.lab).fit.weights:
            assert lab.chosen == name and f"{lab.value(name):z.2f}" in player.text
            await player.press("down")
        values = (lab.value(name) for name in lab.fit.weights)
        assert all(f"{value:z.2f}" in player.text for value in values)


async def test_dead_units_are_named():
    async with in_lesson("wake-the-dead") as player:
        assert "off at every point: 1, 2, 3." in player.text
        await player.press("down", *["right"] * 4)
        assert "off at every point: 2, 3." in player.text


async def test_the_signal_runs_forward_and_back_before_anything_moves():
    async with in_lab("neuron", "hill") as player:
        first = f"{player.page.lab.value('w1'):.2f}"
        await player.press("space")
        frames = []
        for share in (0.05, 0.2, 0.35):
            await player.hold("step", share)
            frames.append(pixels(player))
            assert player.text.count(first) == 2  # on its wire, and in the sum
        assert frames[0] != frames[1] != frames[2]


async def test_the_code_page_steps_through_backpropagation():
    async with in_lab("neuron", "hill", size=(140, 60)) as player:
        await player.press("c", "space")
        assert "weight.value -= rate * weight.slope" in player.text


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("language", LANGUAGES)
async def test_any_net_on_any_points_fits_any_room(language):
    set_language(language)
    rng = random.Random(language)
    async with in_lab("neuron") as player:
        lab = player.page.lab
        for _ in range(60):
            wide, high = (rng.choice([0, 1e-300, 1e-5, 1, 1000]) for _ in "xy")
            count = rng.choice([1, 2, 9, 200])
            points = [[wide * rng.uniform(-1, 1), high * rng.uniform(-1, 1)] for _ in range(count)]
            switches = {name: rng.random() < 0.7 for name in ("bias", "relu")}
            lab.do("set", points=points, units=rng.choice([0, 1, 8]), **switches)
            lab.do("set", rate=rng.choice([0, 0.02, 10]), notch=rng.choice([0.001, 0.1, 10]))
            lab.do("step", times=rng.choice([1, 12]))
            lab.do("choose", weight=rng.choice([*lab.fit.weights]))
            lab.do("show", mode=rng.choice([*lab.modes]))
            width, height = rng.randint(70, 200), rng.randint(9, 55)
            drawn = player.page.view.draw(width, height)
            assert len(drawn) <= height and max(map(width_of, drawn)) <= width
            text = "\n".join("".join(span.text for span in spans(line)) for line in drawn)
            assert not any(CLIPPED in span.ink for line in drawn for span in spans(line)), text


@pytest.mark.parametrize(
    ("lesson", "clicks"), [("hinge-by-hinge", "222456888"), ("wake-the-dead", "114466889")]
)
async def test_a_challenges_targets_can_be_read_in_a_small_window(lesson, clicks):
    async with in_lesson(lesson) as player:
        await player.press("i", "i")  # a hint takes rows from the lab
        assert "clicks by price level" in player.text  # the title of a plot with room
        assert sorted(re.findall(r"[●◆](\d)", player.text)) == list(clicks)


async def test_a_long_sum_breaks_at_an_equals_sign_and_many_squares_are_told_in_words():
    async with in_lab("neuron", "hill", size=(130, 40)) as player:
        await player.press("down", "down", "down")
        assert re.search(r"  = 2 × \S+ × \S+ × 0.00 = 0.00", player.text)
        assert "the mean of 9 squared errors = " in player.text


async def test_a_ball_with_no_bias_is_held_and_the_arrows_and_the_blame_wait():
    async with in_lesson("bend-the-line", size=(140, 40)) as player:
        assert "held to the dotted line" in player.text and "flat" not in player.text
        assert "◂w" not in player.text and "blame" not in player.text
        await player.press("right", "end")
        assert "the ground is flat here" in player.text
