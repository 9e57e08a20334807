import re
from itertools import pairwise, product

import pytest

from rltui.labs.ads.settings import ADS, SHOPS
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import CLIPPED, spans, widest
from rltui.ui.views.ads.heatmap import MOST_ABREAST, grid_for
from rltui.ui.views.ads.scenery import ART, CLICKERS_COAT, emblem, goods
from tests.ui.looking import pixels
from tests.ui.player import in_lab
from tests.ui.test_every_screen import HUGE
from tests.without_torch import needs_torch

ROOMY = (140, 40)
TINY = {"sites": 1, "ads": 2, "hidden": 1}
_, CLICKERS_FOLD = CLICKERS_COAT


@pytest.fixture(autouse=True)
def true_colour(monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")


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


@needs_torch
async def test_the_microscope_shows_all_ten_ads_in_eighty_columns():
    async with in_lab("ads") as player:
        await player.click("microscope")
        await player.press("space", "space")
        predicted = player.page.lab.training.last.predicted
        for ad, clicks in zip(ADS, predicted, strict=True):
            assert re.search(rf"{ad} +{clicks:.2f}", player.text)


def pixels_of(player, colour):
    return sum(row.count(palette()[colour]) for row in pixels(player))


def is_drawn(player, picture):
    """Whether the sprite is somewhere on the screen, pixel for pixel."""
    places = product(range(picture.width), range(picture.height))
    solid = [(x, y, picture.getpixel((x, y))[:3]) for x, y in places if picture.getpixel((x, y))[3]]
    screen = pixels(player)
    corners = product(range(len(screen[0]) - picture.width), range(len(screen) - picture.height))
    return any(all(screen[top + y][left + x] == c for x, y, c in solid) for left, top in corners)


async def test_as_many_viewers_click_as_the_reward_says():
    async with in_lab("ads", size=ROOMY) as player:
        await player.click("by hand")
        assert pixels_of(player, CLICKERS_FOLD) == 0
        shares = set()
        for key in "1234":
            await player.press(key)
            clicks = player.page.lab.mode.last.clicks
            assert f"{clicks} of 10 click" in player.text
            shares.add((clicks, pixels_of(player, CLICKERS_FOLD)))
        assert len(shares) > 1
        assert all(folds == 4 * clicks for clicks, folds in shares)


async def test_clicking_on_an_ad_shows_it_and_its_result_is_kept_apart_from_the_next_visitor():
    async with in_lab("ads") as player:
        await player.click("by hand")
        hand = player.page.lab.mode
        shop = SHOPS[hand.shop]
        await player.click("pizza")
        question = f"Which ad for {SHOPS[hand.shop]}?"
        assert f"{question} Last time: {shop} × pizza: {hand.last.clicks} clicks" in player.words
        assert f"{shop}: {hand.last.clicks} of 10 clicked" in player.text
        (heading,) = (line for line in player.lines if question in line)
        (count,) = (line for line in player.lines if "of 10 clicked" in line)
        assert heading.index("?") < heading.index("Last time") < count.index(f"{shop}:")


async def test_narrow_columns_have_their_keys_above_their_names():
    async with in_lab("ads") as player:
        await player.click("by hand")
        assert " ".join([*map(str, range(1, 11)), *ADS]) in player.words


async def test_small_heat_maps_name_their_ads_and_leave_out_numbers_that_would_run_together():
    async with in_lab("ads") as player:
        await player.press("m")
        assert all(player.words.split().count(ad) == 2 for ad in ADS)
        rows = [line for line in player.lines if line.split()[:1] in ([shop] for shop in SHOPS)]
        assert [(row.count("★"), re.findall(r"\d", row)) for row in rows] == [(1, [])] * 10


@needs_torch
async def test_training_marks_dead_outputs_unless_hidden_and_its_axis_skips_empty_ground(
    monkeypatch,
):
    async with in_lab("ads", "classic", steps=60) as player:
        await player.press("end")
        lab = player.page.lab
        visit, chart = lab.training.last, lab.mode.charts()["reward"]
        dead = [ad for ad, clicks in enumerate(visit.predicted) if clicks == 0 and ad != visit.ad]
        assert f"✗ {lab.dead_outputs():.0f} dead outputs" in player.text
        assert dead and player.text.count("✗") == len(dead) + 1
        lowest = min(*chart.series[0].y, *(guide.at for guide in chart.guides))
        assert lowest - 1 < chart.y.low <= lowest
        monkeypatch.setattr(player.page, "hidden_parts", lambda: {"dead"})
        await player.hold("", 1)
        assert "✗" not in player.text


@needs_torch
async def test_the_microscope_draws_nothing_ahead_of_its_stage():
    async with in_lab("ads", size=ROOMY) as player:
        await player.click("microscope")
        for stage in range(1, 9):
            await player.press("space")
            visit = player.page.lab.training.last
            assert f"{SHOPS[visit.shop]} 1" in player.text
            assert is_drawn(player, emblem(visit.shop))
            assert (f"{visit.predicted[0]:.2f}" in player.text) == (stage >= 2)
            assert ("%" in player.text) == (stage >= 3)
            assert is_drawn(player, goods(visit.ad, ART)) == ("▲" in player.text) == (stage >= 4)
            assert (pixels_of(player, CLICKERS_FOLD) > 0) == (stage >= 5)
            assert (f"{visit.clicks:.2f}" in player.text) == (stage >= 6)
            assert (f"{visit.loss:.3f}" in player.text) == (stage >= 7)
            assert ("its own bias" in player.text) == (stage >= 2)
            assert bool(re.search(r"[↑↓]\d", player.text)) == (stage == 8)


@needs_torch
async def test_the_heat_maps_mark_best_ads_wrong_picks_and_dead_outputs_by_shape():
    async with in_lab("ads", "classic", size=ROOMY, steps=300) as player:
        await player.press("m", "end")
        lab = player.page.lab
        found = lab.best_ads_found()
        assert len(re.findall(r"★\d", player.text)) == 10 + found
        assert len(re.findall(r"▶\d", player.text)) == 10 - found
        assert player.text.count("✗") == lab.dead_outputs() + 1  # and one in the legend


@needs_torch
@pytest.mark.parametrize(
    ("hidden", "mode", "gone"),
    [
        ("beliefs", "train", "hidden units"),
        ("beliefs", "beliefs", "What the net predicts"),
        ("truth", "beliefs", "The true average clicks"),
        ("microscope", "microscope", "ReLU"),
        ("findings", "hand", "10 soap"),
        ("results", "compare", "regret"),
    ],
)
async def test_a_hidden_part_is_absent(monkeypatch, hidden, mode, gone):
    async with in_lab("ads", size=ROOMY) as player:
        player.page.act("show", mode=mode)
        await player.settle()
        assert gone in player.text
        monkeypatch.setattr(player.page, "hidden_parts", lambda: {hidden})
        await player.hold("", 1)
        assert gone not in player.text


@needs_torch
async def test_fast_training_changes_the_picture_only_now_and_then():
    async with in_lab("ads") as player:
        await player.press("space", "p")
        player.page.playback._timer.pause()
        streets = []
        for _ in range(8):
            await player.tick()
            streets.append(player.lines[2:8])
        assert 1 <= sum(one != other for one, other in pairwise(streets)) <= 3
        await player.press("p")
        assert f"{player.page.lab.last_reward():.0f} of 10 click" in player.text


@needs_torch
@pytest.mark.parametrize(
    "settings", [{}, TINY, HUGE["ads"], {"sites": 1000, "features": 6}, TINY | {"features": 1}]
)
async def test_every_frame_fits(settings):
    sizes = [(80, 13), (80, 15), (80, 17), (80, 22), (99, 34), (99, 38), (140, 38), (200, 58)]
    async with in_lab("ads", **settings | {"steps": 20}) as player:
        page = player.page
        for mode in page.lab.modes:
            page.lab.do("show", mode=mode)
            for _ in range(4 if mode == "microscope" else 1):
                page.lab.do("step", times=1 if mode == "compare" else 2)
                for (width, height), share in product(sizes, (0, 0.6)):
                    page.motion.hold("step", share)
                    block = page.view.draw(width, height)
                    assert len(block) <= height, (mode, width, height)
                    assert widest(block) <= width, (mode, width, height)
                    assert not any(CLIPPED in s.ink for line in block for s in spans(line))
            for size in product((1, 9, 40), (1, 8, 30)):
                page.view.draw(*size)


@needs_torch
async def test_each_hidden_units_row_is_its_real_arithmetic_and_the_nudge_skips_one_that_is_off():
    settings = {"sites": 3, "ads": 3, "hidden": 4, "learning_rate": 0.1, "output_relu": False}
    async with in_lab("ads", "classic", **settings) as player:
        await player.click("microscope")
        await player.press(*["space"] * 8)
        (before, after), visit = player.page.lab.training.nudge, player.page.lab.training.last
        lines = [re.sub("[▀▄]", " ", line).replace("−", "-") for line in player.lines]
        row = r"(-?\d\.\d\d) +([+-]\d\.\d\d) +([\d.]+) +×(-?\d\.\d\d)"
        found = [(n, re.search(row, line)) for n, line in enumerate(lines) if re.search(row, line)]
        assert f"× to {ADS[visit.ad]}" in player.text
        assert len(found) == 4 and 0 < (before.sums > 0).sum() < 4
        for unit, (n, match) in enumerate(found):
            weight, bias, value, onward = map(float, match.groups())
            assert weight == pytest.approx(before.into_hidden[visit.shop, unit], abs=0.005)
            assert value == pytest.approx(max(weight + bias, 0), abs=0.011)
            assert onward == pytest.approx(before.into_ads[unit, visit.ad], abs=0.005)
            way = "↑" if after.biases[unit] > before.biases[unit] else "↓"
            changes = re.findall(r"[↑↓]0\.10|=", lines[n + 1][match.start() - 2 : match.end()])
            assert changes[:2] == [f"{way}0.10" if value else "="] * 2


@needs_torch
async def test_the_nudge_travels_back_from_the_output():
    async with in_lab("ads", size=ROOMY) as player:
        await player.click("microscope")
        await player.press(*["space"] * 8)
        fronts = []
        for share in (0.1, 0.3, 0.8):
            await player.hold("step", share)
            fronts.append(max(line.find("◀") for line in player.lines))
        assert fronts[0] > fronts[1] > fronts[2] > 0


@needs_torch
async def test_the_town_has_a_window_for_each_shop_and_the_net_lights_those_it_never_met():
    async with in_lab("ads", "features", size=ROOMY, steps=1000) as player:
        await player.press("m", "end", "u")
        lab, town = player.page.lab, player.lines[3:25]
        net, table = ("".join(line[side] for line in town) for side in (slice(70), slice(70, 140)))
        assert [sum(map(each.count, "·▫▪")) for each in (net, table)] == [1000, 1000]
        assert (net.count("·"), table.count("·")) == (0, lab.strangers())
        net_lit, table_lit = map(int, re.findall(r"never visited ▪ (\d+)%", player.text))
        assert net_lit > 70 and table_lit == 0
        shop = lab.inspected() - 1
        assert ": never visited" in player.text
        for ad, name in enumerate(ADS):
            guess, truth = lab.training.beliefs[0, shop, ad], lab.truth[shop, ad]
            assert re.search(rf"{name}\D+{guess:.1f}\D+\?\D+{truth:.1f}", player.text)


def test_a_large_heat_map_of_many_ads_scrolls_before_its_cells_get_narrow():
    grid = grid_for((2, 100), (0, 99), 210, 40)
    assert len(grid.ads) == MOST_ABREAST and 99 in grid.ads
    assert grid.is_roomy
