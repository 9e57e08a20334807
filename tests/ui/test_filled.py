"""A roomy window is used: no empty rectangle takes more than a fifth of it."""

import pytest

from rltui.course.outline import open_course
from rltui.labs import LABS
from tests.ui.looking import emptiest
from tests.ui.player import in_lab, in_lesson
from tests.ui.test_every_screen import QUICK
from tests.ui.test_whole_course import answer, solve_by_keys

ROOMY = (140, 40)


def assert_filled(player):
    assert emptiest(player) <= 0.2, player.text
    assert not player.clipped, player.text


@pytest.mark.parametrize("name", LABS)
async def test_every_mode(name):
    async with in_lab(name, size=ROOMY, **QUICK.get(name, {})) as player:
        for _ in player.page.lab.modes:
            for key in [] if player.page.lab.mode.edits else ["space", "space", "end"]:
                assert_filled(player)
                await player.press(key)
            assert_filled(player)
            await player.press("m")


@pytest.mark.parametrize("outline", open_course().lessons, ids=lambda o: f"{o.lab}-{o.id}")
async def test_every_step(outline):
    async with in_lesson(outline.id, ROOMY) as player:
        for index, step in enumerate(player.page.session.lesson.step):
            assert_filled(player)
            if step.predict:
                await answer(player, index)
            elif step.goal:
                await solve_by_keys(player, step)
            assert_filled(player)
            await player.press("enter")
