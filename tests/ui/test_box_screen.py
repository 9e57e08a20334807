import pytest

from tests.ui.player import in_lab


async def test_the_box_names_state_action_and_reward():
    async with in_lab("box") as player:
        await player.press("1")
        assert "state hungry → action press → reward +1 → state now fed" in player.words


@pytest.mark.parametrize(
    ("size", "keys", "rows"),
    [
        ((80, 24), ["1"], 20),
        ((140, 40), ["1"], 22),
        ((80, 24), ["m", "space", "space", "space"], 11),
    ],
)
async def test_the_box_leaves_room_for_its_story(size, keys, rows):
    async with in_lab("box", size=size) as player:
        await player.press(*keys)
        assert sum(line[1:2] in ("╔", "║", "╚") for line in player.lines) == rows
        assert "state hungry → action press → reward +1" in player.words
