"""Home, lessons, challenges and exercises, by key presses."""

from pathlib import Path

from rltui.course.progress import default_path
from rltui.course.template import write_template
from tests.ui.player import at_home, in_lesson

TO_THE_PREDICTION = ["space", "enter", "space", "enter"]


async def test_home_names_the_labs_and_enter_resumes_at_the_very_step():
    async with at_home() as player:
        assert "Labs 1 Box 2 Slots 3 Ads 4 Chain 5 Grid 6 Q-learning" in player.words
        await player.press("enter", "pagedown", "pagedown")
    async with at_home() as player:
        assert "Continue: Be the rat" in player.text
        await player.press("enter")
        assert "3/6" in player.lines[0]
        await player.press("pageup")
        assert "2/6" in player.lines[0]


async def test_a_prediction_is_hidden_and_the_lab_locked_until_it_is_made():
    async with in_lesson("bellman") as player:
        await player.press(*TO_THE_PREDICTION, "tab", "space", "end", "tab")
        assert "Sweep 2" in player.text
        assert "0.734" not in player.text
        await player.press("enter")
        assert "Type a number first" in player.words
        await player.press(*"0,82", "enter")
        assert "✗ You said 0.820. You left out γ." in player.words
        assert "The answer is 0.734." in player.words


async def test_going_past_a_goal_does_not_spoil_the_next_step():
    async with in_lesson("bellman") as player:
        await player.press("space", "tab", *["space"] * 5, "pagedown")
        assert "Sweep 1" in player.text


async def test_a_missed_prediction_comes_back_with_fresh_numbers():
    async with in_lesson("bellman") as player:
        await player.press(*TO_THE_PREDICTION, "1", "enter", "escape")
        await player.click("Review 1")
        assert "step reward -0.1" in player.text
        await player.press(*"-0.1+0.9*0.8", "enter")
        assert "✓ Right: 0.620." in player.words
        await player.press("enter")
        assert "Review 1" not in player.text
        assert player.app.record.place_in("bellman") == "predict"


async def test_hints_come_one_by_one_and_show_me_mends_any_mess():
    async with in_lesson("averages") as player:
        await player.press("pagedown", "pagedown", "pagedown", *["1"] * 20)
        assert "r resets this step" in player.text
        await player.press("i")
        assert "the estimate steadies" in player.words


async def test_a_challenge_says_why_it_was_missed_and_keeps_the_best():
    async with in_lesson("bridge") as player:
        await player.press("right", "g")
        assert "✗ Not yet. It still stays off the bridge." in player.words
        await player.press("r", "down", "enter", *".05", "enter", "g")
        assert "★★☆ (your best: 0.05)" in player.words
        await player.press("enter", "0", "enter", "g")
        assert "★☆☆ (your best: 0.05)" in player.words
        await player.press("escape")
        assert "★ 2/" in player.lines[0]


async def test_reset_asks_first():
    async with at_home() as player:
        player.app.record.complete("walk")
        await player.click("Reset")
        await player.press("enter")
        assert "● 1/" in player.lines[0]
        await player.press("enter", "left", "enter")
        assert "● 0/" in player.lines[0]


async def test_the_app_says_when_progress_cannot_be_saved_and_goes_on():
    default_path().parent.write_text("not a folder")
    async with at_home() as player:
        await player.press("enter")
        assert "Progress can't be saved" in player.words
        await player.press("1")
        assert "a pellet!" in player.text


async def test_the_glossary():
    async with at_home() as player:
        await player.press("f3", *"穩態")
        assert "S·T = S" in player.words


async def test_a_teachers_lesson_in_one_language():
    write_template(Path("mine"))
    async with at_home(course=Path("mine")) as player:
        await player.press("enter", "f2", "space", "space")
        assert "is worth 0.5." in player.words
        await player.press("enter", *"1/4", "enter", "enter")
        assert "已完成 1／1 課" in player.text


async def test_an_exercise_is_rechecked_on_each_save():
    async with at_home() as player:
        await player.click("Code")
        await player.press("enter")
        assert "returns nothing yet" in player.words
        answer = "def running_mean(mean, count, reward):\n    return (count*mean+reward)/(count+1)"
        Path("rltui-exercises/running_mean.py").write_text(answer)
        player.page.look_for_changes()
        await player.settle()
        assert "✓ All 300 cases pass." in player.text
        assert "(count*mean+reward)" in player.text
        assert "(count * mean + reward)" in player.text
        await player.press("escape")
        assert "✓ Update an average" in player.text
        await player.press("escape")
        assert "Code ✓1" in player.text
