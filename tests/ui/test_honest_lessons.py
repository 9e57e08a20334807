"""A lesson's words match its picture, and its record matches what the learner did."""

import json
import random
import re
from pathlib import Path

import pytest

from rltui.course.outline import open_course
from rltui.course.progress import Progress
from rltui.course.record import CourseRecord
from rltui.course.session import Phase
from rltui.course.template import write_template
from rltui.ui.lesson import pane
from tests.ui.by_keys import solve_by_keys
from tests.ui.player import at_home, in_lesson
from tests.ui.test_lessons import TO_THE_PREDICTION
from tests.ui.test_whole_course import answer

BRIDGE_FOR_TWO_STARS = ["down", "enter", *".05", "enter", "g"]


def own_lesson(steps, head=""):
    Path("mine.toml").write_text(
        f'id = "mine"\ntitle = "Mine"\nlab = "grid"\n{head}\n{steps}', "utf-8"
    )
    return in_lesson("mine", course=Path("mine.toml"))


async def test_the_lab_waits_while_its_text_describes_it():
    async with in_lesson("bellman") as player:
        await player.press("space", "space")
        assert "Sweep 1" in player.text
        assert "holds just its own reward" in player.words
        assert "The lab waits while you read" in player.words
        assert "Tab play on" in player.lines[-1]
        await player.press("tab", "space")
        assert "Sweep 2" in player.text
        assert "holds just its own reward" not in player.words
        assert "You have played on" in player.words


async def test_presses_that_were_waiting_do_not_carry_the_lab_past_the_goal():
    async with in_lesson("bellman") as player:
        page = player.page
        page.runner.run(iter_slowly(), at_once=0)
        for _ in range(3):
            page.act("step")
        await player.settle()
        assert "Sweep 1" in player.text


def iter_slowly():
    yield None


@pytest.mark.parametrize("lesson", ["be-the-rat", "explore", "distributions", "walk", "q-learning"])
async def test_no_stray_key_changes_the_lab_under_a_finished_step(lesson):
    async with in_lesson(lesson) as player:
        session = player.page.session
        for step in session.lesson.step:
            await (answer(player, 1) if step.predict else solve_by_keys(player, step))
            assert session.phase in (Phase.DONE, Phase.READING)
            before = session.lab.revision
            await player.press("space", "end", "p", "1", "backspace", "t", "m", "a")
            assert session.lab.revision == before, step.id
            await player.press("enter")


async def test_a_step_that_hands_out_keys_keeps_its_facts_live():
    steps = '[[step]]\nid = "a"\ntext = "We are at {sweeps}."\nallow = ["step"]'
    async with own_lesson(steps) as player:
        await player.press("space", "space")
        assert "We are at 2." in player.words


async def test_skipped_is_not_done():
    write_template(Path("mine"))
    async with at_home(course=Path("mine")) as player:
        await player.press("enter", "pagedown")
        assert "○◉ 2/2" in player.lines[0]
        await player.press(*"0.25", "enter", "enter")
        assert "Not finished yet. Steps skipped: 1." in player.words
        await player.press("escape")
        assert "0/1" in player.lines[0]
        assert "◐" in player.text
        await player.press("enter", "space", "space", "enter", "pagedown")
        assert "Lesson complete: 1 of 1" in player.words


@pytest.mark.parametrize(
    ("key", "words"), [("pagedown", "Not finished"), ("enter", "Lesson complete")]
)
async def test_a_lesson_that_is_only_read(key, words):
    async with own_lesson('[[step]]\nid = "a"\ntext = "Read me."') as player:
        await player.press(key)
        assert words in player.words


async def test_a_challenge_inside_a_lesson_does_not_finish_the_lesson():
    step = (
        '[[step]]\nid = "{}"\ntext = "Go."\ngoal.sweeps.min = {}\nsolution = [{{ do = "step" }}]\n'
    )
    async with own_lesson(step.format("a", 1) + "challenge = {}\n" + step.format("b", 2)) as player:
        await player.press("space", "g", "pagedown", "pagedown")
        assert "Steps skipped: 1." in player.words


@pytest.mark.parametrize("miss", [["1", "enter"], ["tab", "i", "i"]])
@pytest.mark.parametrize(
    "again", [["pageup", "space", "enter"], ["pageup", "pagedown"], ["escape", "enter"]]
)
async def test_the_first_answer_stands(miss, again):
    async with in_lesson("bellman") as player:
        await player.press(*TO_THE_PREDICTION, *miss, *again, *"0.734", "enter")
        assert "✓ Right: 0.734." in player.words
        assert "Your first answer stands" in player.words
        await player.press("escape")
        assert "Review 1" in player.text


async def test_in_review_too():
    async with in_lesson("bellman") as player:
        await player.press(*TO_THE_PREDICTION, "1", "enter", "escape")
        await player.click("Review 1")
        await player.press("1", "enter")
        truth = re.search(r"The answer is (-?\d\.\d+)", player.words)[1]
        await player.press("r", *truth, "enter")
        assert "✓ Right" in player.words
        await player.press("enter")
        assert "Review 1" in player.text


@pytest.mark.parametrize(
    ("old", "new"), [('id = "predict"', 'id = "guess"'), ('"corridor"', '"hall"')]
)
async def test_review_counts_only_questions_that_are_still_asked(old, new):
    (lesson, *_) = write_template(Path("mine"))
    async with at_home(course=Path("mine")) as player:
        await player.press("enter", "pagedown", "1", "enter", "escape")
        assert "Review 1" in player.text
    lesson.write_text(lesson.read_text("utf-8").replace(old, new), "utf-8")
    async with at_home(course=Path("mine")) as player:
        assert "Review 1" not in player.text


async def test_a_win_after_show_me_is_marked_as_helped_and_spoils_no_earlier_one():
    async with in_lesson("bridge") as player:
        await player.press("down", "enter", "0", "enter", "g", "r")
        await player.press(*"i" * (len(player.page.session.hints) + 1))
        assert "Shown, so no stars." in player.words
    async with in_lesson("bridge") as player:
        await player.press(*BRIDGE_FOR_TWO_STARS)
        assert "✦✦☆ (helped) (your best: 0)" in player.words
        await player.press("escape")
        assert "★✦☆" in player.text
        assert "★ 1/" in player.lines[0]
        first, shown, last = player.app.progress.attempts("")
        assert [(a.score, a.shown) for a in (first, last)] == [(1, False), (2, True)]
        assert shown.shown
        assert json.loads(last.answer)["settings"] == {"slip": 0.05}
        assert json.loads(last.answer)["moves"] == [{"do": "set", "slip": ".05", "times": 1}]
        assert (first.hints, last.hints) == (0, 2)


async def test_a_challenges_verdict_goes_once_the_learner_changes_what_won_it():
    async with in_lesson("bridge") as player:
        await player.press(*BRIDGE_FOR_TWO_STARS)
        assert "your best" in player.words
        await player.press("right")
        assert "your best" not in player.words
        await player.press("g")
        assert "your best" in player.words


@pytest.mark.parametrize("key", ["escape", "q", "ctrl+q", "pagedown", "r"])
@pytest.mark.parametrize(
    ("lesson", "edit"), [("architect", ["right", "space"]), ("climate", ["1", "enter"])]
)
async def test_what_was_built_in_a_challenge_is_not_lost_without_a_question(lesson, edit, key):
    async with in_lesson(lesson) as player:
        await player.press(*edit)
        built = player.lines[:-3]
        await player.press(key)
        assert "will be lost" in player.words
        await player.press("n")
        assert player.lines[:-3] == built
        await player.press("escape", "y")
        assert player.page.is_home


async def test_a_challenge_that_is_untouched_or_won_is_left_without_a_question():
    for win in (False, True):
        async with in_lesson("architect") as player:
            if win:
                await solve_by_keys(player, player.page.session.step)
            await player.press("escape")
            assert player.page.is_home


CHOICES = """[[step]]
id = "q"
text = "Which?"
predict.choices = [
    { text = "apple", right = true }, { text = "berry", reply = "Not berry." }, { text = "cherry" },
]"""


@pytest.mark.parametrize(("head", "orders"), [("", 1), ("shuffle = true", 6)])
async def test_choices_are_shuffled_if_the_teacher_asks(head, orders):
    seen = set()
    async with own_lesson(CHOICES, head) as player:
        for _ in range(20):
            order = re.findall("apple|berry|cherry", player.text)
            seen.add(tuple(order))
            pick = random.choice(["apple", "berry"])
            await player.press(str(order.index(pick) + 1))
            assert ("✓ Right" if pick == "apple" else "“berry”. Not berry.") in player.words
            await player.press("r")
    assert len(seen) == orders


async def test_notation_and_code_reach_the_screen_as_typed():
    text = "v*(s) = max q*(s,a)\n```\nfor s in S:\n    v[s] = 2*3  # 4*5\n```"
    async with own_lesson(f"[[step]]\nid = 'a'\ntext = '''{text}'''") as player:
        lines = [line[2:] for line in player.lines[1:5]]
        assert lines == ["v*(s) = max q*(s,a)", "", "for s in S:", "    v[s] = 2*3  # 4*5"]


async def test_fast_play_stops_right_at_the_goal():
    async with in_lesson("bellman") as player:
        await player.press("+", "+", "+")
        assert "60/s" in player.text
        await player.press("p")
        assert "Sweep 1" in player.text
        assert "holds just its own reward" in player.words


@pytest.mark.parametrize(
    ("lesson", "step", "typed"),
    [("moon-blocks", "read", "15"), ("long-run", "forget", "24.5"), ("softmax", "shift", "77")],
)
async def test_a_chance_may_be_answered_as_a_bare_percentage(lesson, step, typed):
    record = CourseRecord(Progress(), open_course())
    record.arrive(lesson, step)
    async with in_lesson(lesson) as player:
        await player.press(*typed, "enter")
        assert "✓ Right" in player.words


async def test_a_value_is_not_a_percentage():
    async with in_lesson("bellman") as player:
        await player.press(*TO_THE_PREDICTION, *"73.4", "enter")
        assert "✗ You said 73.400" in player.words


@pytest.mark.parametrize(("later", "answered"), [(0.1, False), (1, True)])
async def test_a_double_enter_does_not_answer_the_next_question(monkeypatch, later, answered):
    monkeypatch.setattr(pane, "monotonic", lambda: 100)
    async with own_lesson('[[step]]\nid = "a"\ntext = "Read me."\n' + CHOICES) as player:
        await player.press("enter")
        monkeypatch.setattr(pane, "monotonic", lambda: 100 + later)
        await player.press("enter")
        assert ("✓ Right" in player.words) == answered


async def test_a_lab_that_waits_invites_no_key():
    async with in_lesson("walk") as player:
        await solve_by_keys(player, player.page.session.step)
        assert "An exit!" in player.words
        assert "Any arrow" not in player.words


@pytest.mark.parametrize(("typed", "told"), [("1", True), ("0.734", False)])
async def test_a_miss_that_a_double_enter_passes_over_is_still_told(monkeypatch, typed, told):
    monkeypatch.setattr(pane, "monotonic", lambda: 100)
    async with in_lesson("bellman") as player:
        await player.press(*TO_THE_PREDICTION, *typed, "enter", "enter")
        assert " 4/" in player.lines[0]
        assert ("Its answer was 0.734." in player.words) == told


async def test_a_roomy_pane_lists_the_stars_still_to_win_once():
    async with in_lesson("bridge", size=(140, 40)) as player:
        await player.press(*BRIDGE_FOR_TWO_STARS)
        assert player.text.count("★ it crosses") == 1
