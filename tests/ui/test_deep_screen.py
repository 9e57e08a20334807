"""Watching the deep lab's agents: the race, their insides, and one update."""

import re
from contextlib import asynccontextmanager

import numpy as np
import pytest

from rltui.common.language import LANGUAGES, set_language
from rltui.labs.deep.brains import TableBrain
from rltui.labs.deep.learners import LEARNERS
from rltui.labs.deep.modes import Updates
from rltui.labs.deep.race import RECOVERY
from rltui.labs.deep.worlds import CARTPOLE, WORLDS
from rltui.labs.trainer.link import end_spare
from rltui.ui.drawing.chart import charts_in
from rltui.ui.drawing.lines import CLIPPED, spans, width_of
from rltui.ui.pages.lab import LabPage
from rltui.ui.views.deep.policy import leanings
from rltui.ui.views.deep.sums import moral
from tests.labs.helpers import open_lab
from tests.ui.looking import pixels
from tests.ui.player import at_home, in_lab
from tests.ui.test_deep_hand_screen import lasting

GLOVE = (0xF0, 0x52, 0x4F)


@pytest.fixture
def watching():
    @asynccontextmanager
    async def opened(mode, scene=None, size=(80, 24), record=None, animated=False, **settings):
        lab = open_lab("deep", scene, 1, **settings)
        if record:
            lab.records.offer(record)
        lab.do("restart")
        lab.do("show", mode=mode)
        async with at_home(size, first=lambda _: LabPage(lab), animated=animated) as player:
            yield player, lab

    return opened


async def do(player, action, **arguments):
    player.page.act(action, **arguments)
    await player.settle()


def drawn(player, width=80, height=13, hidden=()):
    """The lab alone, in the room that a lesson leaves it."""
    player.page.hidden_parts = lambda: set(hidden)
    block = player.page.view.draw(width, height)
    text = "\n".join("".join(span.text for span in spans(line)) for line in block)
    assert len(block) <= height, text
    assert all(width_of(line) <= width for line in block), text
    assert not any(CLIPPED in span.ink for line in block for span in spans(line)), text
    return text


async def test_end_skips_to_the_moment_that_it_passes_your_record(watching):
    async with watching("watch", record=(record := lasting(60))) as (player, lab):
        assert "Press p to watch it learn" in player.words
        await do(player, "step", times=3)
        assert "still exploring" in player.words
        assert "first try 3" in player.words
        assert f"you {record.score}" in player.words
        await player.press("end")
        assert player.words.count(f"It beat your {record.score}!") == 2
        assert f"PPO {record.score + 1}" in player.words
        assert f"you ✗{record.score}" in player.words
        assert f"It beat your {record.score}!" in drawn(player)

        await do(player, "step", times=160)
        assert f"It beat your {record.score}! Solved after {lab.solved_in_tries()}" in player.words
        assert not any(GLOVE in row for row in pixels(player))
        await player.press("right")
        await player.press("p")
        assert "Shoved!" in player.words
        assert any(GLOVE in row for row in pixels(player))
        await do(player, "step", times=RECOVERY)
        assert ("It recovered." in player.words) == (lab.recoveries() == 1)
        assert ("too much" in player.words) == (lab.recoveries() == 0)


async def test_an_untrained_agent_that_passes_a_low_record_is_only_lucky(watching):
    async with watching("watch", record=lasting(0)) as (player, lab):
        while not (lab.race.lucky or lab.beaten()):
            lab.do("step")
        await do(player, "show", mode="watch")
        assert "A lucky try" in player.words
        assert not lab.beaten()


async def test_it_plays_at_once_invites_a_record_and_freezes_on_space(watching):
    async with watching("hand", animated=True) as (player, lab):
        await player.press("m")
        assert player.page.playback.playing
        assert "No record to beat yet" in player.words
        await player.press("space")
        assert (lab.mode.name, player.page.playback.playing) == ("update", False)
        assert "frozen" in player.words
        await player.press("m", "m")
        await player.click("No record")
        assert (lab.mode.name, player.page.playback.playing) == ("hand", False)


async def test_inside_shows_the_numbers_that_the_agent_acts_on(watching):
    async with watching("inside", size=(140, 40)) as (player, lab):
        await do(player, "train", moves=2000)
        await do(player, "step", times=5)
        seen, brain = lab.race.live.now.seen, lab.brains()[0]
        assert f"lean: {np.degrees(seen[2]):+.1f}°" in player.words
        assert f"→ right {brain.chances(seen)[1]:.0%}" in player.words
        assert player.text.count("◉") == 2

        await do(player, "set", learner="table", bins=3)
        await do(player, "step", times=5)
        digits = lab.brains()[0].digits(lab.race.live.now.seen)
        assert f"box {int(''.join(map(str, digits)), 3) + 1} of 81" in player.words


def test_the_map_has_lean_to_the_right_and_spin_upward():
    q = np.zeros((2, 2, 2, 2, 2))
    q[:, :, 1, 1, 1] = q[:, :, 0, 0, 0] = 1
    brain = TableBrain(CARTPOLE.middle, CARTPOLE.spread, 0.1, q.reshape(-1, 2), 2)
    assert leanings(CARTPOLE, brain, CARTPOLE.middle, 2, 2).tolist() == [[0, 1], [-1, 0]]


@pytest.mark.parametrize(
    ("learner", "word"),
    [("table", "TD error"), ("dqn", "TD error"), ("reinforce", "advantage"), ("ppo", "advantage")],
)
async def test_an_update_adds_up_and_keeps_what_a_lesson_hides(watching, learner, word):
    async with watching("update", learner=learner) as (player, lab):
        await do(player, "train", moves=1000)
        await player.press("space", "up")
        move = lab.mode.sample
        assert move is lab.mode.workings.samples[-1]
        found = re.search(rf"{word} = (\S+) − \(?([^ )]+)\)? = (\S+)", player.words)
        target, expected, surprise = map(float, found.groups())
        assert target == pytest.approx(lab.move_target(), abs=1e-3)
        assert target - expected == pytest.approx(surprise, abs=2e-3)
        after = move.after[move.action]
        after = f"→ {after:.3f}" if lab.learner.learns_q else f"→ {after:.1%}"
        assert after in drawn(player)
        for size in ((80, 13), (140, 38)):
            assert after not in drawn(player, *size, ["after"])
            assert f"{word} = ? −" in (untold := drawn(player, *size, ["target"]))
            assert after not in untold
            assert found[3] not in untold


async def test_the_tables_step_is_the_one_that_it_took(watching):
    async with watching("update", learner="table", bins=20) as (player, lab):
        await do(player, "train", moves=1000)
        await player.press("space")
        while "Other boxes learn nothing" not in player.words and lab.mode.cursor < 4:
            await player.press("down")
        move = lab.mode.sample
        new = re.search(r"new Q = \S+ \+ \S+ × \S+ = (\S+)", player.words)[1]
        assert float(new) == pytest.approx(move.after[move.action], abs=1e-3)


@pytest.mark.parametrize("learner", ["dqn", "reinforce", "ppo"])
async def test_a_move_that_goes_the_other_way_is_owned_up_to(watching, learner):
    async with watching("update", learner=learner) as (_, lab):
        lab.do("train", moves=2000)
        contrary = 0
        for _ in range(12):
            lab.do("update")
            batch = lab.mode_of(Updates).workings
            for move in batch.samples:
                pull = move.surprise - (batch.mean_surprise if learner == "ppo" else 0)
                against = (move.after - move.before)[move.action] * pull < 0
                assert ("the other way" in moral(lab, move, batch)) == against
                contrary += against
        assert contrary


@pytest.mark.parametrize(("scene", "at", "way"), [("cartpole", (60, 5), 1), ("flap", (9, 11), -1)])
async def test_a_click_on_the_game_shoves_it_that_way(watching, scene, at, way):
    async with watching("watch", scene) as (player, lab):
        await player.pilot.click(offset=at)
        assert lab.race.last_shove == (0, way)


async def test_a_trainer_that_dies_is_reported_and_by_hand_still_works():
    end_spare()  # so that it dies while loading torch
    async with in_lab("deep") as player:
        player.page.lab.trainer.start().process.kill()
        await player.press("m", "p", "?", "escape")
        assert "torch could not run" in player.words
        assert not player.page.playback.playing
        await player.press("space", "left")
        assert player.page.lab.mode.current.moves


async def test_the_curve_names_its_lines_and_can_be_saved_whole(watching):
    async with watching("watch", size=(140, 40), record=lasting(60)) as (player, lab):
        await do(player, "train", moves=3000)
        assert f"moves balanced last test {lab.last_test():.0f}" in player.words
        await do(player, "set", epochs=4)
        assert all(name in player.words for name in ("tests", "while exploring", "last run"))
        (title,) = charts_in(player.page.draw(140, 40))
        assert [each.name for each in title.chart.series] == ["last", "practice", "test"]


async def test_a_blow_up_is_said_in_words(watching):
    wild = {"learner": "dqn", "learning_rate": 10, "target_net": False, "steps": 3000}
    async with watching("watch", **wild) as (player, lab):
        await player.press("end")
        assert lab.blew_up()
        assert lab.verdict() in player.words
        for _ in lab.modes:
            await player.press("m")
            drawn(player)


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("learner", LEARNERS)
async def test_every_mode_fits_a_lesson_whatever_it_hides(watching, world, learner):
    async with watching("watch", world, learner=learner, hidden=3) as (player, lab):
        lab.do("demonstrate")
        lab.do("show", mode="watch")
        lab.do("step", times=30)
        lab.do("update")
        for mode, language in ((mode, each) for mode in lab.modes for each in LANGUAGES):
            set_language(language)
            lab.do("show", mode=mode)
            for size in ((80, 13), (81, 22), (101, 38)):
                drawn(player, *size)
            for part in lab.parts:
                drawn(player, hidden=[part])
            drawn(player, hidden=lab.parts)


@pytest.mark.parametrize(
    ("mode", "part", "sign"),
    [
        ("hand", "senses", "spin"), ("hand", "world", "12°"), ("watch", "chart", "moves balanced"),
        ("watch", "summary", "tries"), ("watch", "world", "first try"), ("inside", "map", "◉"),
        ("inside", "senses", "speed"), ("update", "world", "reward 1"),
    ],
)  # fmt: skip
async def test_a_part_can_be_pointed_at_or_hidden(watching, mode, part, sign):
    async with watching(mode) as (player, _):
        await do(player, "step")
        assert "▌" not in drawn(player)
        player.page.pointed_part = lambda: part
        assert sign in drawn(player)
        assert "▌" in drawn(player)
        assert sign not in drawn(player, hidden=[part])
