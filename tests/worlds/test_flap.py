import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from rltui.worlds import flap

ID = "rltui.gym:rltui/Flap-v0"


def flock(birds):
    return gymnasium.make_vec(ID, birds, vectorization_mode="vector_entry_point")


def returns_and_gates(choose, birds):
    envs = flock(birds)
    seen, _ = envs.reset(seed=1)
    playing, (earned, gates) = np.ones(birds, dtype=bool), np.zeros((2, birds))
    while playing.any():
        seen, rewards, terminated, truncated, _ = envs.step(choose(seen))
        assert all(map(envs.single_observation_space.contains, seen[playing & terminated]))
        earned += rewards * playing
        gates += (rewards > 0) & playing
        playing &= ~(terminated | truncated)
    return earned, gates


def test_it_passes_gymnasiums_own_checks():
    check_env(gymnasium.make(ID).unwrapped)


def test_a_bird_left_alone_falls_as_the_sums_say_and_pays_for_the_crash():
    env = gymnasium.make(ID)
    (start, *_), _ = env.reset(seed=0)
    for move in range(1, 10):
        seen, reward, terminated, *_ = env.step(flap.GLIDE)
        assert seen[0] == pytest.approx(start - flap.GRAVITY * move * (move + 1) / 2, abs=1e-6)
        assert (seen[2], reward, terminated) == (flap.SPACING - move, 0, False)
    while not terminated:
        seen, reward, terminated, *_ = env.step(flap.GLIDE)
    assert (reward, seen[0] < flap.BIRD) == (-1, True)


def test_every_course_can_be_flown_to_its_end():
    earned, gates = returns_and_gates(lambda seen: seen[:, 3] > 0.06, 200)
    assert earned.tolist() == gates.tolist() == [flap.MOST_GATES] * 200


@pytest.mark.parametrize("chance", [0.03, 0.07, 0.1, 0.2, 0.5])
def test_random_play_clears_under_one_gate(chance):
    rng = np.random.default_rng(0)
    earned, gates = returns_and_gates(lambda seen: rng.random(len(seen)) < chance, 500)
    assert gates.mean() < 0.3
    assert earned.tolist() == (gates - 1).tolist()


def test_the_step_after_a_crash_only_starts_that_bird_again():
    envs = flock(2)
    seen, _ = envs.reset(seed=0)
    terminated = [False]
    while not terminated[0]:
        seen, _, terminated, *_ = envs.step([flap.FLAP, int(seen[1, 3] > 0.08)])
    assert seen[0, 0] > 0.9
    after, rewards, terminated, truncated, _ = envs.step(np.array([flap.FLAP, flap.GLIDE]))
    assert after[:, 2].tolist() == [flap.SPACING, seen[1, 2] - 1]
    assert not (rewards.any() or terminated.any() or truncated.any())
