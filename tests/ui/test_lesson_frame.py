"""What stands around a lesson's text: its stepping stones, its words and its moments."""

from pathlib import Path

from rltui.ui.drawing.colours import palette
from rltui.ui.lesson.frame import WINNING
from rltui.ui.lesson.recap import FINISHING
from rltui.ui.motion import Motion
from tests.ui.looking import emptiest, pixels
from tests.ui.player import at_home, in_lab, in_lesson
from tests.ui.test_honest_lessons import BRIDGE_FOR_TWO_STARS

ROOMY = (140, 40)
COLUMN = 40
STAR = "#ffd65c"


def count_of(player, colour, columns=None):
    return sum(row[:columns].count(palette()[colour]) for row in pixels(player)[2:-2])


def robots_eyes(player):
    return min(
        row.index(palette()["#5ee6ff"]) for row in pixels(player) if palette()["#5ee6ff"] in row
    )


def end_of_the_curve(player):
    return max(line.rfind("●") for line in player.lines)


def small_course(lessons):
    Path("mine").mkdir()
    for number in range(lessons):
        Path(f"mine/{number}.toml").write_text(
            f'title = "Part {number}"\nlab = "grid"\nstep = [{{ id = "a", text = "Read me." }}]'
        )
    return Path("mine")


async def test_the_robot_steps_on_and_the_words_of_earlier_steps_are_kept():
    async with in_lesson("bellman", ROOMY) as player:
        first = robots_eyes(player)
        assert "Words so far" not in player.text
        await player.press("space", "enter")
        assert first < robots_eyes(player) < COLUMN
        assert "sweep  One Bellman update" in player.text
        await player.press("f2")
        assert "剛學過的詞" in player.text


async def test_stars_light_up_beside_the_lab_when_they_are_won():
    async with in_lesson("bridge", ROOMY) as player:
        assert any(line[2:].startswith("★★★ at least 0.08") for line in player.lines)
        before = count_of(player, STAR, COLUMN)
        await player.press(*BRIDGE_FOR_TWO_STARS)
        assert count_of(player, STAR, COLUMN) > before + 40


async def test_the_stars_cover_the_lab_only_for_their_moment():
    async with in_lesson("bridge") as player:
        await player.press(*BRIDGE_FOR_TWO_STARS)
        await player.hold(WINNING, 0.9)
        assert "★★☆" in player.text and "Sweep" not in player.text
        await player.hold(WINNING, 1)
        assert "Sweep" in player.text


async def test_finishing_a_lesson_and_ending_the_course_are_different_moments():
    async with at_home(ROOMY, small_course(2)) as player:
        await player.press("enter", "enter")
        assert "Lesson complete: 1 of 2." in player.text
        assert "finished the course" not in player.text
        lesson = pixels(player)
        assert emptiest(player) <= 0.2
        await player.hold(FINISHING, 0.2)
        assert pixels(player) != lesson
        await player.press("enter", "enter")
        assert "You have finished the course" in player.text
        assert pixels(player)[8] != lesson[8]


def test_motion_runs_by_the_clock_on_one_timer_and_then_rests(monkeypatch):
    class Owner:
        def __init__(self):
            self.ticks = []

        def set_interval(self, seconds, tick):
            self.ticks.append(tick)
            return self

        def stop(self):
            self.ticks.clear()

    now, owner, frames = [0.0], Owner(), []
    monkeypatch.setattr("rltui.ui.motion.perf_counter", lambda: now[0])
    motion = Motion(owner, lambda: frames.append((motion.progress("a"), motion.progress("b"))))
    motion.start("a", 0.5)
    motion.start("b", 1)
    for now[0] in (0.25, 0.75, 1.5):
        (tick,) = owner.ticks
        tick()
    assert frames == [(0.5, 0.25), (1, 0.75), (1, 1)]
    assert not owner.ticks


async def test_a_keys_own_frame_has_the_new_board_and_the_next_has_the_new_chart():
    async with in_lab("grid", "textbook", size=ROOMY) as player:
        await player.press("space")
        canvas, end = player.page.canvas, end_of_the_curve(player)
        player.page.press("space", " ")
        canvas._paint()
        assert "Sweep 2" in player.text and end_of_the_curve(player) == end
        canvas._paint()
        assert end_of_the_curve(player) > end
        assert not canvas.laggards.behind


async def test_any_key_ends_a_motion():
    async with in_lab("grid", size=ROOMY) as player:
        await player.press("space")
        await player.hold("step", 0.5)
        await player.press("right")
        assert player.page.motion.progress("step") == 1
