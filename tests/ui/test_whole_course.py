"""Every lesson and challenge, finished by key presses at 80×24, with nothing clipped."""

import pytest

from rltui.common.language import set_language
from rltui.course.outline import open_course
from rltui.course.session import Phase
from tests.ui.by_keys import solve_by_keys
from tests.ui.player import in_lesson


def assert_readable(player):
    assert not player.clipped, player.text
    assert "PgDn for more" not in player.text, player.text
    assert "按 PgDn 往下看" not in player.text, player.text
    assert player.page.message is None, player.text


async def answer(player, attempt):
    """Some answer; over the course both right and wrong ones come up."""
    prediction = player.page.session.step.predict
    if prediction.kind == "number":
        wrong = [m.when for m in prediction.mistakes if isinstance(m.when, float)]
        await player.press(*str(wrong[0] if wrong else 1), "enter")
    else:
        await player.press(*["right"] * attempt, "enter")


async def ask_for_help(player, step):
    for _ in range(len(step.hints) + 1):
        await player.press("i")
        assert_readable(player)


@pytest.mark.parametrize(
    ("language", "reach_goal"), [("en", solve_by_keys), ("zh-TW", ask_for_help)]
)
@pytest.mark.parametrize("outline", open_course().lessons, ids=lambda outline: outline.id)
async def test_it_can_be_finished(outline, language, reach_goal):
    set_language(language)
    async with in_lesson(outline.id) as player:
        session = player.page.session
        for index, step in enumerate(session.lesson.step):
            assert session.index == index
            assert_readable(player)
            if step.predict:
                await answer(player, index)
            elif step.goal:
                await reach_goal(player, step)
            assert session.phase in (Phase.DONE, Phase.READING), player.text
            assert_readable(player)
            await player.press("enter")
        assert not player.clipped, player.text
        if outline.challenge:
            assert player.page.is_home
            assert bool(player.app.record.stars(outline.id)) == (reach_goal is solve_by_keys)
        else:
            assert ("To remember" if language == "en" else "重點整理") in player.text
            assert player.app.record.is_done(outline.id)
