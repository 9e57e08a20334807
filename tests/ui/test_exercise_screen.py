"""A coding exercise, by key presses."""

import shutil
from pathlib import Path

import pytest

from tests.ui.player import at_home


def in_exercise(name):
    return at_home(first=lambda app: app.exercise_page(name))


@pytest.mark.parametrize("deleted", ["work", "work/rltui-exercises"])
async def test_a_deleted_folder_is_said_to_be_gone_and_can_be_written_again(
    deleted, tmp_path, monkeypatch
):
    Path("work").mkdir()
    monkeypatch.chdir("work")
    async with in_exercise("softmax") as player:
        shutil.rmtree(tmp_path / deleted)
        player.page.look_for_changes()
        await player.settle()
        assert "is gone. Put it back" in player.words
        assert not (tmp_path / deleted).exists()
        await player.press("f2")
        player.page.look_for_changes()
        await player.settle()
        assert "不見了" in player.words.replace(" ", "")
        await player.press("f2", "enter")
        assert "returns nothing yet" in player.words
        assert (tmp_path / "work/rltui-exercises/softmax.py").exists()


async def test_checking_again_runs_the_edited_helper():
    folder = Path("rltui-exercises")
    folder.mkdir()
    (folder / "helper.py").write_text("MORE = 2")
    (folder / "running_mean.py").write_text(
        "from helper import MORE\ndef running_mean(m, n, r): return m + (r - m) / (n + MORE)"
    )
    async with in_exercise("running_mean") as player:
        assert "not right" in player.words
        (folder / "helper.py").write_text("MORE = 1")
        await player.press("r")
        assert "✓ All 300 cases pass." in player.text
