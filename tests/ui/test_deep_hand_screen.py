"""Playing the deep lab's games by hand, and the record that it leaves. None of it needs torch."""

import sys

import numpy as np
import pytest

from rltui.common.language import LANGUAGES, set_language
from rltui.course.progress import Progress
from rltui.course.session import Phase
from rltui.course.store import Mark
from rltui.labs.deep.hand import REST
from rltui.labs.deep.records import Records
from rltui.labs.deep.tries import Try
from rltui.labs.deep.worlds import CARTPOLE, FLAP
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.deep import bird, saved
from rltui.worlds import flap
from tests.labs.helpers import open_lab
from tests.ui.looking import pixels
from tests.ui.player import in_lab, in_lesson

LESSON = """
id = "balance"
title = "Balance"
lab = "deep"
seed = 1

[[step]]
id = "play"
text = "Your record is {record}."
goal = { hand_tries = { min = 1 } }
solution = [{ do = "demonstrate" }]

[[step]]
id = "again"
text = "Once more."
keep = true
goal = { hand_tries = { min = 2 } }
solution = [{ do = "demonstrate" }]
"""


@pytest.fixture(autouse=True)
def no_torch(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)


def lasting(moves, course=0):
    """A try at the pole that is played well for so many moves, and then thrown away."""
    played = Try(CARTPOLE, course)
    return played.play_out(lambda seen: CARTPOLE.knack(seen) if played.moves < moves else 0)


def recalled():
    saved.recall(Progress(), records := Records())
    return records


async def play_on(player):
    for _ in range(200):
        if player.page.playback.playing:
            player.page.playback.tick()
    await player.settle()


async def test_a_tap_starts_the_game_which_stops_by_itself_and_keeps_the_record():
    async with in_lab("deep") as player:
        assert "Tap ← or → to start" in player.words
        assert player.text.count("12°") == 2
        await player.press("right")
        hand = player.page.lab.mode
        assert player.page.playback.playing
        assert hand.current.frames[1].action == 1
        await play_on(player)
        (score,) = hand.scores
        assert not player.page.playback.playing
        assert f"New record: {score}!" in player.words
        assert f"The pole fell after {score} moves. Tap ← or → to start" in player.words
    async with in_lab("deep", seed=2) as player:
        assert f"record {score}" in player.words
        assert player.page.lab.best.as_text() == hand.last.as_text()


@pytest.mark.parametrize("how", ["space", "up", "click"])
async def test_the_bird_flaps_to_a_key_or_a_click(how):
    async with in_lab("deep", "flap") as player:
        await (player.pilot.click(offset=(50, 8)) if how == "click" else player.press(how))
        assert player.page.lab.mode.current.frames[1].action == flap.FLAP
        await play_on(player)
        assert "Crashed, with a score of 0. Press Space to flap." in player.words
        assert "New record" not in player.words


async def test_the_cart_is_drawn_where_it_is():
    def middle():
        orange = np.array(pixels(player)[4:]) == palette()["#f5a623"]
        return np.flatnonzero(orange.all(axis=2)[20:].any(axis=0)).mean()

    async with in_lab("deep") as player:
        began = middle()
        player.page.lab.mode.current.env.state[0] = 2
        await player.press("space")
        assert middle() > began + 20


@pytest.mark.parametrize("rows", [7, 11, 20, 28])
def test_the_drawn_bird_meets_a_gate_where_the_real_one_does(rows):
    sky = bird.Sky(picture := Picture(100, rows, "#000000"))
    sky.gate(flap.THICKNESS / 2, 0.5)
    column = [picture._image.getpixel((sky.x, y)) for y in range(picture.height - 3)]
    opening = [y for y, colour in enumerate(column) if colour == (0, 0, 0)]
    clear = flap.OPENING / 2 - flap.BIRD
    assert sky.y(0.5 + clear) - sky._tall / 2 == pytest.approx(opening[0], abs=0.5)
    assert sky.y(0.5 - clear) + sky._tall / 2 == pytest.approx(opening[-1] + 1, abs=0.5)


async def test_a_better_record_from_another_terminal_stays():
    async with in_lab("deep") as player:
        saved.save(Progress(), better := lasting(100))
        await player.press("end")
        assert player.page.lab.record() < better.score
    assert recalled().best(CARTPOLE).as_text() == better.as_text()


def test_a_saved_try_that_is_no_use_gives_way_to_the_next_best():
    progress, good = Progress(), lasting(30)
    saved.save(progress, good)
    progress.save({Mark(saved.TRIES, world, "0400", "try"): "?" for world in ("cartpole", "pong")})
    assert recalled().best(CARTPOLE).score == good.score
    assert recalled().best(FLAP) is None


async def test_a_lesson_knows_the_record_and_lets_the_game_run(tmp_path):
    (tmp_path / "balance.toml").write_text(LESSON)
    saved.save(Progress(), record := lasting(60))
    async with in_lesson("balance", course=tmp_path) as player:
        assert f"Your record is {record.score}." in player.words
        await player.press("left")
        await play_on(player)
        assert player.page.session.phase is Phase.DONE
        assert "The pole fell" in player.words
        assert not player.clipped
        await player.press("enter", "left")
        assert 0 < player.page.lab.mode.current.moves < REST


async def test_a_try_that_was_only_shown_is_never_saved(tmp_path):
    (tmp_path / "balance.toml").write_text(LESSON)
    async with in_lesson("balance", course=tmp_path) as player:
        await player.press("i")
        assert f"a beginner {player.page.lab.record()}" in player.words
    assert recalled().best(CARTPOLE) is None


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_other_modes_say_that_they_need_torch(language):
    set_language(language)
    async with in_lab("deep", animated=True) as player:
        for _ in player.page.lab.modes:
            assert ("pip install torch" in player.words) == (player.page.lab.mode.name != "hand")
            assert not player.clipped
            await player.press("m")
        await player.press("m", "space", "left")
        assert player.page.lab.mode.current.moves
        assert player.page.lab.trainer.child is None


@pytest.mark.parametrize(("foresight", "least", "most"), [(0, 35, 150), (0.15, 200, 500)])
def test_a_person_can_manage_the_pole_and_gains_by_watching_its_spin(foresight, least, most):
    """They act on what they saw 200 to 300 ms ago, and tap five times a second at most."""
    lab, rng, scores = open_lab("deep"), np.random.default_rng(0), []
    for _ in range(9):
        lab.do("restart", seed=int(rng.integers(1000)))
        played = lab.mode.current
        while not played.over:
            lean, earlier = (played.at(max(played.moves - late, 0)).seen[2] for late in (2, 5))
            urge = lean + foresight * (lean - earlier) / 0.06 + rng.normal(0, 0.015)
            if played.moves % 2 and abs(urge) > 0.035:
                lab.press("right" if urge > 0 else "left")
            lab.step()
        scores.append(played.score)
    assert least <= np.median(scores) <= most
