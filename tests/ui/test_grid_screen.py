from tests.ui.maps import words_on
from tests.ui.player import in_lab


async def test_the_grid_shows_0_427_after_seven_sweeps_and_goes_back():
    async with in_lab("grid", "classic") as player:
        assert "+1" in player.text and "-1" in player.text
        await player.press(*["space"] * 5)
        assert "0.427" not in words_on(player, 1, 1)
        await player.press("space", "space")
        assert "0.427" in words_on(player, 1, 1)
        assert "Sweep 7 ✓ settled" in player.words
        await player.press(*["backspace"] * 5, "up", "up", "right")
        assert "= -0.04 + 0.9 × 0.860 = 0.734" in player.words


async def test_turning_a_knob_redraws_the_solved_world():
    async with in_lab("grid") as player:
        await player.press("s", "enter", "1", "enter", "down", "enter", *"２０％", "enter")
        assert "0.705" in player.text
        await player.press("down", "enter", *"lots", "enter")
        assert "“lots” is not a number" in player.words
        await player.press("ctrl+u", *"0.01", "enter")
        assert "The values never settle" in player.words


async def test_walking_adds_up_the_return():
    async with in_lab("grid") as player:
        await player.click("walk")
        await player.press("up", "k", "right", "l", "right", "a")
        assert "discounted return 0.427" in player.words
        assert "1,000 walks 0.427 ± 0.000" in player.words
