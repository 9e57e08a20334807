"""Our worlds as Gymnasium environments."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from rltui.common.errors import InputError
from rltui.common.files import CONTENT

pytestmark = pytest.mark.filterwarnings("error")

ID = "rltui.gym:rltui/World-v0"
SCENES = sorted(
    path.stem for lab in ("grid", "mdp") for path in (CONTENT / "scenes" / lab).glob("*.toml")
)


def make(scene, **options):
    return gymnasium.make(ID, scene=scene, **options)


def episode(env, choose, seed=0):
    """Each move's state, reward, terminated and truncated."""
    state, _ = env.reset(seed=seed)
    moves = []
    while not moves or not any(moves[-1][2:]):
        moves.append(env.step(choose(state))[:4])
        state = moves[-1][0]
    return moves


@pytest.mark.parametrize("scene", SCENES)
def test_every_bundled_scene_passes_gymnasiums_checker(scene):
    check_env(make(scene).unwrapped)


def test_it_needs_no_import_and_loads_nothing_heavy():
    code = f"""
import gymnasium, sys
gymnasium.make("{ID}", scene="robot").reset()
assert not {{"textual", "torch", "numba"}} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", code], check=True, cwd=CONTENT.parent)


def test_plain_values_and_a_mask_from_reset_and_step():
    env = make("student")
    state, first = env.reset(seed=0)
    *result, second = env.step(np.int64(2))
    assert [type(value) for value in (state, *result)] == [int, int, float, bool, bool]
    assert [env.unwrapped.state_names[s] for s in (state, result[0])] == ["class 1", "class 2"]
    assert first["action_mask"].tolist() == [1, 0, 1, 0, 0]
    assert second["action_mask"].tolist() == [0, 0, 1, 1, 0]
    assert first["action_mask"].dtype == second["action_mask"].dtype == np.int8


def test_an_action_that_is_not_allowed_acts_as_the_first_that_is():
    env = make("robot", max_episode_steps=50)
    search_or_recharge = episode(env, lambda state: 0 if state else 2)
    assert search_or_recharge == episode(env, lambda _: 0)
    assert (
        env.unwrapped.P[0][2] == env.unwrapped.P[0][0] == [(0.7, 0, 3, False), (0.3, 1, 3, False)]
    )
    with pytest.raises(ValueError, match="from 0 to 2, not -1"):
        env.step(-1)


def test_a_seed_fixes_the_luck():
    one, other = (make("robot", max_episode_steps=50) for _ in range(2))
    assert (
        episode(one, lambda _: 0, 1)
        == episode(other, lambda _: 0, 1)
        != episode(one, lambda _: 0, 2)
    )


def test_moves_come_as_often_as_the_table_says():
    moves = episode(make("robot", max_episode_steps=4000), lambda state: 2 * state)
    assert Counter(state for state, *_ in moves)[1] / 4000 == pytest.approx(0.3 / 1.3, abs=0.02)


def test_a_maps_return_is_the_planners_value():
    moves = episode(make("classic", map="S . +1", gamma=0.5, step_reward=-1), lambda _: 3)
    assert [move[2] for move in moves] == [False, True]
    assert sum(0.5**n * move[1] for n, move in enumerate(moves)) == -1 - 0.5 + 0.25


def test_nothing_happens_after_the_end():
    env = make("bias")
    (last,) = episode(env, lambda _: 1)
    assert env.step(0)[:4] == last == (2, 0, True, False)
    assert env.unwrapped.P[2][0] == [(1, 2, 0, True)]


@pytest.mark.parametrize("kind", [str, Path])
def test_a_file_with_settings_beside_it(kind):
    Path("mine.csv").write_text("s,a,next,p,r\na,go,b,1,1\nb,go,c,0.999,2\n")
    with pytest.warns(UserWarning, match="Rescaled"):
        env = make(kind("mine.csv"), start="b", objective="min")
    assert episode(env, lambda _: 0) == [(2, -2, True, False)]


def test_an_unknown_scene_is_named():
    with pytest.raises(InputError, match="Did you mean “robot”"):
        make("robt")


@pytest.mark.parametrize(("given", "moves"), [(None, 1000), (5, 5), (1500, 1500)])
def test_a_world_that_never_ends_is_truncated(given, moves):
    env = make("robot", max_episode_steps=given)
    played = episode(env, lambda _: 1)
    assert (len(played), played[-1][2:]) == (moves, (False, True))
    assert gymnasium.make(env.spec).spec.max_episode_steps == env.spec.max_episode_steps == moves


def test_the_limit_can_be_lifted():
    assert make("robot", max_episode_steps=-1).spec.max_episode_steps is None


def test_the_limit_leaves_room_for_a_long_route():
    env = make("robot", transitions=[[n, "on", n + 1, 1, -1] for n in range(1200)])
    assert episode(env, lambda _: 0)[-1] == (1200, -1, True, False)


def test_vector_environments():
    envs = gymnasium.make_vec(ID, 3, scene="blackjack")
    _, info = envs.reset(seed=0)
    assert info["action_mask"].shape == (3, 2)
    assert envs.step([0, 0, 0])[2].all()
    assert envs.envs[0].spec.max_episode_steps == 20 * 203


@pytest.mark.parametrize("scene", ["classic", "student"])
def test_rendering_follows_the_agent(scene):
    words, pictures = (make(scene, render_mode=mode) for mode in ("ansi", "rgb_array"))
    for env in (words, pictures):
        env.reset(seed=0)
        before = env.render()
        env.step(0)
        assert not np.array_equal(env.render(), before)
    assert words.render() in ("(1,2)", "phone")


@pytest.mark.filterwarnings("ignore:::torch")
def test_stable_baselines3_checks_it_and_learns_the_robot():
    sb3 = pytest.importorskip("stable_baselines3")
    import torch
    from stable_baselines3.common.env_checker import check_env as check_for_sb3
    from stable_baselines3.common.env_util import make_vec_env

    torch.set_num_threads(1)
    for scene in SCENES:
        check_for_sb3(make(scene))
    envs = make_vec_env(ID, 8, seed=0, env_kwargs={"scene": "robot"})
    options = {"gamma": 0.9, "n_steps": 32, "batch_size": 256, "learning_rate": 0.003}
    model = sb3.PPO("MlpPolicy", envs, seed=0, device="cpu", **options).learn(5000)
    high, low = model.predict(np.array([0, 1]), deterministic=True)[0]
    assert high in (0, 2)  # recharging a full battery acts as searching
    assert low == 2
