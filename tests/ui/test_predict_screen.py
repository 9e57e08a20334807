"""The prediction lab, by its keys."""

import re
from itertools import islice, pairwise

import pytest

from rltui.common.language import set_language
from rltui.course.session import Phase
from rltui.ui.views.predict.update import as_written
from tests.ui.player import in_lab, in_lesson

LARGE = (140, 40)


async def test_each_agent_waits_in_its_own_way_and_writes_out_its_update():
    async with in_lab("predict", size=LARGE, alpha=0.4) as player:
        await player.press("right", "right")
        assert "Waiting: 2 of 4 rewards so far." in player.words
        assert "Waiting for the end. Moves so far: 2" in player.words
        assert "TD error = target − V(D)" in player.words
        await player.press("right")
        assert "target = 3 rewards + V(end)" in player.words
        assert player.words.count("0.5 + 0.4×0.5 = 0.7") == 3
        assert [line.count("0.70↑") for line in player.lines if "↑" in line] == [1, 3, 3]


async def test_credit_reaches_near_states_before_far_ones():
    async with in_lab("predict", size=LARGE, animated=True, alpha=0.4) as player:
        await player.press("right", "right", "right")
        counts = []
        for share in (0.2, 0.7, 0.999):
            await player.hold("move", share)
            counts.append(player.text.count("0.70↑"))
        assert counts[0] == 0 < counts[1] < counts[2] == 7


async def test_a_small_window_still_shows_the_sums_and_the_move():
    async with in_lab("predict", initial=0.569) as player:
        await player.press("z", "z", "z")
        assert "A → end reward 0" in player.words
        assert player.text.count("← 0.569+0.1×(-0.569)=0.512") == 3


@pytest.mark.parametrize("width", [80, 97, 111, 140, 163, 200])
async def test_the_stones_of_a_corridor_are_evenly_spaced(width):
    async with in_lab("predict", "long-walk", size=(width, 40)) as player:
        [names] = [line for line in player.lines if re.search(r"A +B +C", line)]
        columns = [names.index(f" {name} ") for name in "ABCDEFGHIJKLMNOPQRS"]
        assert len({right - left for left, right in pairwise(columns)}) == 1


async def test_the_race_shows_the_labs_own_errors():
    async with in_lab("predict", runs=3, episodes=5) as player:
        await player.press("a")
        assert "3 agents of each kind" in player.words
        for name in ("td", "n-step", "monte-carlo"):
            assert f"{player.page.lab.read(f'final_error[{name}]'):.3f} ±" in player.words


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("size", [(80, 24), LARGE])
@pytest.mark.parametrize("scene", ["long-walk", "endless-walk", "classic", "windy", "blackjack"])
async def test_any_world_fits(scene, size, language):
    set_language(language)
    async with in_lab("predict", scene, size=size, most_moves=30) as player:
        for key in ("space", "space", "enter", "space"):
            await player.press(key)
            assert not player.clipped, player.text
            assert "TD(0)" in player.text and "←" in player.text
        assert player.page.lab.read("episodes_done") >= 1


async def test_values_with_no_limit_are_explained():
    async with in_lab("predict", "paid-walk", gamma=1) as player:
        assert "never settle" in player.words and "RMS" not in player.words


async def test_the_code_page_steps_through_each_agents_learning():
    async with in_lab("predict", size=LARGE) as player:
        await player.press("c")
        run = []
        for _ in range(50):
            await player.press("space")
            run += [line for line in player.lines if line.startswith("▶")]
        for line in ("self.values[state] +=", "self.waiting += 1", "self.steps.append("):
            assert any(line in each for each in run), line


async def test_the_tour_ends_after_twelve_moves_and_a_miss_says_why():
    async with in_lesson("tour-guide") as player:
        await player.press(*"x" * 12)
        assert "can't lift the bars far enough" in player.words
        assert "12 in all" in player.words
        await player.press("r", "up", "tab", "enter", *"0.5", "enter", *"xxxxxxzzxxxx")
        assert player.page.session.phase is Phase.DONE
        assert player.app.record.stars("tour-guide") == 3


@pytest.mark.parametrize(("lesson", "skipped"), [("n-steps", 2), ("tour-guide", 0)])
async def test_right_walks_even_where_there_are_settings_to_turn(lesson, skipped):
    async with in_lesson(lesson) as player:
        await player.press(*["pagedown"] * skipped)
        lab = player.page.lab
        before = lab.settings.n
        await player.press("up", "right", "right")
        assert lab.settings.n > before and lab.moves() == 2
        assert "←→ steer" in player.lines[-1] and "↑↓ turn" in player.lines[-1]


async def test_the_tour_counts_down_and_another_try_keeps_the_settings():
    async with in_lesson("tour-guide") as player:
        await player.press("up", "tab", "up", "right", "right")
        assert "10 to go" in player.words
        for _ in range(2):
            await player.press(*["left"] * 12, "r")
            lab = player.page.lab
            assert (lab.settings.n, lab.settings.n_step_alpha, lab.moves()) == (2, 0.15, 0)
        await player.press("up")
        assert (lab.settings.n, lab.settings.n_step_alpha) == (2, 0.2)


async def test_the_error_curve_has_each_early_episode_of_a_long_run():
    async with in_lab("predict", episodes=500) as player:
        await player.press("enter", "enter")
        assert list(player.page.lab.errors["td"]) == [0, 1, 2]


async def test_the_waiting_mark_is_explained_only_while_it_shows():
    async with in_lesson("random-walk") as player:
        await player.press("right")
        assert "○ update due" in player.text
        await player.press("right", "right")
        assert "○ update" not in player.text


async def test_the_endless_walks_show_what_their_text_says():
    async with in_lesson("n-steps") as player:
        await player.press(*["pagedown"] * 5)
        assert "A walk with no end" in player.text and "episodes" not in player.text
        await player.press("pagedown")
        assert player.text.count("+1") >= 4
        await player.press("1", "0", "enter")
        assert "10 − 10 = 0" in player.text and "↑" not in player.text
        await player.press("pagedown")
        assert "γ = 1" in player.words and "never settle" not in player.words


@pytest.mark.parametrize("scene", ["book-cliff", "windy"])
async def test_end_has_not_far_to_go_in_the_books_maps(scene):
    async with in_lab("predict", scene) as player:
        await player.press("enter")
        assert player.page.lab.moves() <= 15 and "best policy" in player.text
        assert "Unvisited states count in the error" in player.words


async def test_a_wide_window_has_a_number_under_each_of_the_long_walks_bars():
    async with in_lab("predict", "long-walk", size=(140, 40), seed=1) as player:
        await player.press("enter", "enter")
        rows = [re.findall(r"-?\.\d+", line[:96]) for line in player.lines]
        td, _, _ = (row for row in rows if len(row) == 19)
        assert td[:3] == ["-.6", "-.2", ".00"]


async def test_the_long_walks_numbers_stand_apart_and_keep_their_signs():
    async with in_lab("predict", "long-walk", size=(140, 40), seed=267) as player:
        await player.press("enter", "enter", "enter")
        assert " -.8 -.8 -.6 -.6 .00 " in player.text and " -.1 -.0 .04 " in player.text


@pytest.mark.parametrize("scene", ["random-walk", "long-walk", "endless-walk", "student", "cliff"])
@pytest.mark.parametrize("size", [(80, 24), LARGE])
async def test_every_moment_of_a_hurry_can_be_drawn_and_stopped_at(scene, size):
    async with in_lab("predict", scene, size=size, episodes=12, most_moves=300) as player:
        await player.press("enter")
        lab = player.page.lab
        for _ in islice(work := lab.hurry(), 3):
            player.page.redraw()
            await player.settle()
            assert "of 12 episodes" in player.text and not lab.walk.terminated
        work.close()
        player.page.redraw()
        await player.settle()
        assert "Space makes a move." in player.text
        await player.press("c", "escape", "space", "end")
        assert "12 of 12 episodes" in player.text


async def test_a_sum_says_so_when_later_updates_take_its_state_further():
    async with in_lab("predict", "long-walk", size=LARGE, seed=3) as player:
        await player.press("enter")
        assert "After 3 more, V(R) = 0.64" in player.text


def test_a_large_value_is_written_in_full_so_that_its_sum_adds_up():
    written = [as_written(each) for each in (-100_432.6, 25677.287, -1234.56, 0.25)]
    assert written == ["-100433", "25677", "-1235", "0.25"]


async def test_a_small_window_tells_of_end_though_its_footer_has_no_room():
    async with in_lab("predict") as player:
        assert "End plays all." in player.lines[1]


@pytest.mark.parametrize(("scene", "tag"), [("classic", "random policy"), ("paid-walk", "γ 0.9")])
async def test_the_hint_about_end_gives_way_to_what_the_truth_depends_on(scene, tag):
    async with in_lab("predict", scene) as player:
        assert all(words in player.lines[1] for words in ("Space makes", "true value", tag))
    async with in_lab("predict", scene, size=LARGE) as player:
        assert "End plays all." in player.lines[1] and tag in player.lines[1]


@pytest.mark.parametrize("size", [(80, 24), LARGE])
async def test_the_end_of_a_walk_on_a_map_accounts_for_its_reward_and_its_bars(size):
    async with in_lab("predict", "classic", size=size, seed=2) as player:
        await player.press("enter")
        assert "last reward = -0.04 + 0.9×1" in player.lines[1]
        assert "After 3 more, V(2,3) = 0.098" in player.text
        await player.press("space")
        assert "last reward" not in player.text
        await player.press("end")
        prize = "1" if player.page.lab.walk.steps[-1][2] > 0 else "(-1)"
        assert f"last reward = -0.04 + 0.9×{prize}" in player.lines[1]


async def test_a_small_window_keeps_the_step_of_a_long_sum():
    async with in_lab("predict", "long-walk", seed=3) as player:
        await player.press("end")
        assert "V(A)←-0.877+0.4×(-0.123)=-0.926" in player.text
    async with in_lab("predict", "classic", seed=5) as player:
        await player.press("enter")
        assert "V(2,3)←-0.071+0.1×-0.723=-0.144" in player.text
