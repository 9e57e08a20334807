"""Gymnasium's own tables, and that a scene can name nothing else."""

import sys
from pathlib import Path

import gymnasium
import pytest

from rltui.rl.mdp import outcomes
from rltui.worlds.tables.toytext import TABLES
from tests.worlds.table_helpers import refusal, settings


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in TABLES),
        ("FrozenLake-v1", {"map_name": "8x8", "is_slippery": False}),
        (
            "FrozenLake-v1",
            {"desc": ["SFS", "HFG"], "success_rate": 1, "reward_schedule": [5, -5, -1]},
        ),
        ("CliffWalking-v1", {"is_slippery": True}),
        ("Taxi-v4", {"is_rainy": True, "fickle_passenger": False}),
    ],
)
def test_the_world_is_gymnasiums_table(name, options):
    world = settings(gym=name, gym_options=options).world()
    mdp, env = world.mdp, gymnasium.make(name, **options).unwrapped
    assert world.states == [str(state) for state in env.P]
    assert world.actions == [str(action) for action in env.P[0]]
    assert mdp.start.tolist() == env.initial_state_distrib.tolist()
    for state, choices in env.P.items():
        for action, theirs in choices.items():
            assert [
                (round(mdp.chance[o], 12), mdp.next_state[o], mdp.reward[o], mdp.terminated[o])
                for o in outcomes(mdp, state, action)
            ] == [(round(chance, 12), *rest) for chance, *rest in theirs if chance]


def test_a_lake_one_square_wide_with_a_start_of_its_own():
    world = settings(gym="FrozenLake-v1", gym_options={"desc": ["S", "F", "G"]}, start=1).world()
    assert world.mdp.start.tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Taxi-v3", 'Write gym = "Taxi-v4".'),
        ("frozenlake", 'Write gym = "FrozenLake-v1".'),
        ("CliffWalking-v0", 'Write gym = "CliffWalking-v1".'),
        ("Blackjack-v1", "Open the scene “blackjack”"),
        ("CartPole-v1", "Choose from: FrozenLake-v1"),
        ("planted:FrozenLake-v1", "is not one of Gymnasium's built-in tables"),
        ({"entry_point": "planted:Env"}, "is not one of Gymnasium's built-in tables"),
    ],
)
def test_only_the_listed_ids_are_taken(name, message, monkeypatch):
    Path("planted.py").write_text("")
    monkeypatch.syspath_prepend(".")
    assert message in refusal(settings, gym=name)
    assert "planted" not in sys.modules


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"render_mode": "human"}, "There is no option “render_mode”"),
        ({"entry_point": "os:system"}, "There is no option “entry_point”"),
        ({"slippery": True}, "Did you mean “is_slippery”?"),
        ({"is_slippery": "no"}, "is_slippery: Write true or false"),
        ({"map_name": "9x9"}, '"4x4", "8x8"'),
        ({"success_rate": 1.5}, "from 0 to 1"),
        ({"success_rate": float("nan")}, "from 0 to 1"),
        ({"reward_schedule": [1, 0]}, "such as [1, 0, 0]"),
        ({"reward_schedule": [1, 0, float("inf")]}, "such as [1, 0, 0]"),
        ({"desc": "SFFG"}, "rows of letters"),
        ({"desc": []}, "rows of letters"),
        ({"desc": ["SF", "G"]}, "desc: row 2"),
        ({"desc": ["SF", "G貓"]}, "desc: row 2"),
        ({"desc": ["FF", "FG"]}, "needs an S"),
        ({"desc": ["S" * 201] * 200}, "40,200 is past the limit of 40,000"),
        ("8x8", "gym_options must be options such as"),
    ],
)
def test_options_are_checked_by_name_and_type(options, message):
    assert message in refusal(settings, gym="FrozenLake-v1", gym_options=options)


def test_what_the_table_leaves_out_is_refused():
    assert "not in Gymnasium's table" in refusal(
        settings, gym="Taxi-v4", gym_options={"fickle_passenger": True}
    )
