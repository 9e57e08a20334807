"""Gymnasium's numbers, as the screen explains them, against Gymnasium itself."""

import gymnasium
import pytest

from rltui.ui.views.states.meanings import captioned, meaning
from tests.labs.helpers import open_lab
from tests.ui.player import in_lab
from tests.ui.small_worlds import text_of

STEPS = {"left": (0, -1), "down": (1, 0), "right": (0, 1), "up": (-1, 0)}
STEPS |= {"west": (0, -1), "south": (1, 0), "east": (0, 1), "north": (-1, 0)}


def said(lab, state):
    return text_of(meaning(lab.world, lab.settings, state, 80))[0]


def test_each_of_the_taxis_states_is_as_gymnasium_decodes_it():
    lab, env = open_lab("mdp", "taxi"), gymnasium.make("Taxi-v4").unwrapped
    stands = [f"{name} ({at[0]},{at[1]})" for name, at in zip("RGYB", env.locs, strict=True)]
    for state in range(500):
        row, column, passenger, goal = env.decode(state)
        place = "aboard" if passenger == 4 else f"at {stands[passenger]}"
        assert said(lab, state).endswith(
            f"row {row}, column {column}; passenger {place}, bound for {stands[goal]}"
        )


@pytest.mark.parametrize(
    ("gym", "options", "state", "row", "column"),
    [
        ("Taxi-v4", {}, 248, 2, 2),
        ("CliffWalking-v1", {}, 15, 1, 3),
        ("FrozenLake8x8-v1", {"is_slippery": False}, 10, 1, 2),
        ("FrozenLake-v1", {"is_slippery": False, "desc": ["SFFF", "FFFF", "FFFG"]}, 6, 1, 2),
    ],
)
def test_each_move_goes_the_way_that_its_word_says(gym, options, state, row, column):
    lab = open_lab("mdp", gym=gym, gym_options=options)
    mdp = lab.world.mdp
    for action, caption in enumerate(captioned(lab.world, lab.settings).actions[:4]):
        down, across = STEPS[caption.removesuffix(f" #{action}")]
        reached = int(mdp.next_state[mdp.first[state, action]])
        assert f"row {row + down}, column {column + across}" in said(lab, reached)


async def test_the_words_are_only_on_screen():
    async with in_lab("mdp", "taxi") as player:
        await player.press("end")
        assert "State 1: taxi in row 0" in player.words and "(pick up)" in player.words
        assert player.page.lab.best("1") == ["4"]
        await player.press("m", "m")
        assert "6 drop off → “" in player.words


async def test_a_learner_is_steered_by_the_words_too():
    async with in_lab("qlearn", "taxi") as player:
        await player.click("5 pick up")
        assert ", pick up →" in player.words and "taxi in row" in player.words
