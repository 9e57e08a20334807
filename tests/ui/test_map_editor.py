"""Teleports, wind and back-to-start squares, placed by keys."""

import pytest

from tests.labs.helpers import open_lab
from tests.ui.maps import words_on
from tests.ui.player import in_lab

BOTH = pytest.mark.parametrize("lab", ["grid", "qlearn"])


def rows(lab):
    return [" ".join(row) for row in lab.layout.cells]


@BOTH
async def test_each_is_placed_saved_and_undone(lab):
    async with in_lab(lab) as player:
        before = rows(player.page.lab)
        await player.press("e", "right", "t", *"10", "enter")
        assert "Move to where A should lead" in player.words
        await player.press("up", "space")
        assert "can't land on a wall" in player.words
        await player.press("up", "enter")
        assert "Teleport A lands here" in player.words
        await player.press("left", "^", "^", "^", "v", "|")
        assert "Wind pushes a move from here ↑ by 2" in player.words
        await player.press("right", "right", "down", "!", *"-5", "enter")
        assert all(mark in player.text for mark in ("A+10", "A′", "^^"))
        assert words_on(player, 3, 2) == ["-5", "to", "start"]
        await player.press("ctrl+s", *"mine", "enter")
        assert rows(open_lab(lab, "mine.toml")) == ["^^ A' . +1", "^^ # !-5 -1", "S^^ A+10 . ."]
        await player.press(*"u" * 8)
        assert rows(player.page.lab) == before


@BOTH
async def test_a_pad_without_a_landing_outlasts_other_modes_and_saving(lab):
    async with in_lab(lab, gamma=1) as player:
        await player.press("e", "right", "t", "1", "enter")
        for _ in player.page.lab.modes:
            await player.press("m")
        assert "Move to where A should lead" in player.words
        await player.press("ctrl+s", *"mine", "enter")
    async with in_lab(lab, "mine.toml") as player:
        assert "A lands on its own pad" in player.words
        await player.press("e", "space")
        assert rows(player.page.lab)[-1] == "SA' A+1 . ."


async def test_a_landing_is_moved_and_a_teleport_removed():
    async with in_lab("grid", "jumps") as player:
        await player.press("e", "right")
        assert "t move A′" in player.words
        await player.press("t", "right", "t")
        assert rows(player.page.lab)[-1] == ". . A' . ."
        await player.press(".")
        assert "A" not in "".join(rows(player.page.lab)) and "B′" in player.text


async def test_space_builds_on_windy_floor_and_wind_can_be_clicked():
    async with in_lab("grid", map="S ^ +1") as player:
        await player.press("e")
        await player.click("<>")
        await player.press("right", "space")
        assert rows(player.page.lab) == ["S< # +1"]


@BOTH
@pytest.mark.parametrize("scene", ["classic", "jumps", "book-cliff", "windy", "dyna"])
async def test_the_keys_are_on_a_small_screen_in_both_languages(lab, scene):
    async with in_lab(lab, scene) as player:
        await player.press("e")
        for words in ("t teleport", "! back to start", "^v<> more wind", "| wind to column"):
            assert words in player.words and not player.clipped
        await player.press("f2")
        for words in ("t 傳送點", "! 回到起點", "^v<> 加強風力", "Ctrl+S"):
            assert words in player.words and not player.clipped


async def test_enter_alone_takes_the_usual_reward():
    async with in_lab("grid", map="S . . +1") as player:
        await player.press("e", "right", "t", "enter", "right", "space")
        assert rows(player.page.lab) == ["S A+10 A' +1"]


async def test_the_discard_question_can_save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with in_lab("grid", "dyna") as player:
        await player.press("e", "right", "#", "up")
        await player.press("escape", "escape", "ctrl+s", "enter")
        assert (tmp_path / "my-grid.toml").exists() and "aren't saved" not in player.text


async def test_painting_over_the_start_says_where_it_is_now():
    async with in_lab("grid", "book-cliff") as player:
        await player.press("e")
        assert "With no S" not in player.words
        await player.press("t", "enter", "up", "up", "space")
        assert "With no S, the start is (1,2)." in player.words
