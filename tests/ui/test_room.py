"""How the window is shared out, and what survives a change of scene."""

from pathlib import Path

from tests.ui.player import in_lab, in_lesson


async def test_a_long_text_pages_and_leaves_the_lab_its_rows():
    text = "word " * 300
    Path("mine.toml").write_text(
        f'title = "{"A long title " * 4}ends here"\nchapter = "A chapter with a long name"\n'
        f'lab = "grid"\nstep = [{{ id = "a", text = "{text}" }}]'
    )
    async with in_lesson("mine", course=Path("mine.toml")) as player:
        rule = next(y for y, line in enumerate(player.lines) if "PgDn for more" in line)
        assert len(player.lines[rule + 1 : -1]) == 14
        assert player.lines[0].startswith(" A long title")
        assert player.lines[0].endswith("1/1")


async def test_another_scene_opens_in_the_same_mode():
    async with in_lab("grid") as player:
        await player.click("walk")
        await player.press("o")
        await player.click("berkeley")
        assert "Moves: 0" in player.text


async def test_restarting_stops_play_and_stepping_does_not():
    async with in_lab("chain") as player:
        await player.press("-", "p", "space")
        assert "p pause" in player.lines[-1]
        await player.press("r")
        assert "p play" in player.lines[-1]
        assert "Step 0" in player.text
