"""Where torch is missing or broken, the ad lab says why, and nobody is left waiting."""

import sys

import pytest

from rltui.cli import main
from rltui.common.language import LANGUAGES, set_language
from rltui.course.check import load_all
from rltui.course.outline import BUNDLED
from rltui.course.session import Phase
from rltui.labs.trainer.link import end_spare
from tests.ui.player import in_lab, in_lesson

NET_LESSONS = [lesson.id for lesson in load_all(BUNDLED) if lesson.lab == "ads"]


@pytest.fixture
def missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_lab_says_so_at_once_and_can_be_played_by_hand(missing, language):
    set_language(language)
    async with in_lab("ads") as player:
        for _ in player.page.lab.modes:
            assert ("pip install torch" in player.words) == (player.page.lab.mode.name != "hand")
            assert not player.clipped
            await player.press("m")
        await player.press("r", "space", "3")
        assert player.page.lab.visitors() == 1
        assert player.page.lab.trainer.child is None


@pytest.mark.parametrize("lesson", NET_LESSONS)
async def test_every_step_of_a_lesson_works_or_says_why_not_and_can_be_left(missing, lesson):
    async with in_lesson(lesson) as player:
        page, session = player.page, player.page.session
        for index in range(len(session.lesson.step)):
            assert session.index == index
            if page.field:
                await player.press("1", "enter")
            for _ in range(len(session.hints) + 1):
                await player.press("i")
            if session.phase not in (Phase.READING, Phase.DONE):
                assert "needs torch, which isn't installed" in player.words
                assert "PgDn skips this step" in player.words
                assert "…" not in player.text
            await player.press("pagedown")
        assert player.page is not page


async def test_the_true_table_needs_no_net(missing):
    async with in_lesson("context") as player:
        await player.press("pagedown")
        assert "The true average clicks" in player.text


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["run", "ads", "--json"], 2), (["check", str(BUNDLED / "404-one-visitor.toml")], 1)],
)
def test_commands_say_why(missing, capsys, arguments, status):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == status
    assert capsys.readouterr().err.count("needs torch, which isn't installed") == 1


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("raise OSError('c10.dll is missing')", "OSError: c10.dll is missing"),
        ("import os; os._exit(1)", "stopped while loading it"),
    ],
)
async def test_a_torch_that_will_not_load_gives_its_reason(tmp_path, monkeypatch, source, reason):
    end_spare()
    (tmp_path / "torch.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)
    async with in_lab("ads") as player:
        await player.press("space", "?", "escape")
        assert "torch could not run" in player.words
        assert reason in player.words
