import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.course import comparing
from rltui.course.exercise import cases_of
from rltui.course.exercise_files import exercise_file
from rltui.course.exercises import EXERCISES
from rltui.course.grading import grade
from tests.course.solutions import IMPORTS, RIGHT, WRONG


def graded(name, body=None):
    path = exercise_file(name)
    if body is not None:
        filled = path.read_text("utf-8").replace("...", body.replace("\n", "\n    "))
        path.write_text(filled + IMPORTS, "utf-8")
    result = complete(grade(name, path))
    return result.passed, "\n".join(result.lines)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_fails(name):
    passed, said = graded(name)
    assert not passed
    assert "returns nothing yet" in said


@pytest.mark.parametrize(("name", "body"), [(n, body) for n in EXERCISES for body in RIGHT[n]])
def test_a_right_answer_passes_in_any_style(name, body):
    if "torch" in body:
        pytest.importorskip("torch")
    assert graded(name, body) == (True, "All 300 cases pass.")


@pytest.mark.parametrize(
    ("name", "body", "words"), [(n, *wrong) for n in EXERCISES for wrong in WRONG[n]]
)
def test_a_wrong_answer_fails_and_only_a_usual_slip_is_named(name, body, words):
    passed, said = graded(name, body)
    assert not passed
    assert words in said
    assert words or not any(each.advice in said for each in EXERCISES[name].mistakes)
    _, given, *others = said.split("\n")
    assert given.startswith("Input: ")
    shown = [line.partition(": ")[2] for line in others[:2]]
    assert len(set(shown)) == len(shown)


def test_the_input_shown_is_the_smallest_that_fails_even_if_a_later_one_raises():
    body = "assert len(next_q) < 5\nreturn q + alpha * (reward + gamma * max(next_q[:2]) - q)"
    failing = [
        ahead
        for _, _, ahead, alpha, gamma in complete(cases_of(EXERCISES["q_update"]))
        if alpha * gamma * (max(ahead) - max(ahead[:2]))
    ]
    assert f"next_q={failing[0]}" in graded("q_update", body)[1]
    assert len(failing[0]) == 3


def test_surprise_bounds_the_exact_binomial_tail():
    for draws, chance in ((100, 0.004), (100, 0.5), (2000, 0.05), (2000, 0.97)):
        counts, chances = np.arange(draws + 1), np.array([1 - chance, chance])
        surprises = np.array([comparing.surprise(np.arange(draws) < n, chances) for n in counts])
        luck = stats.binom(draws, chance).pmf(counts)
        assert luck[surprises > comparing.CERTAIN].sum() < 2e-9
        assert luck[surprises > comparing.SUSPECT].sum() < 0.01


def test_numbers_that_differ_are_shown_to_differ():
    assert comparing.told_apart(0.5, 1 / 3) == ("0.5", "0.333333")
    assert comparing.told_apart([1.000002], np.ones(1)) == ("[1.000002]", "[1.0]")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return (", "line 7: SyntaxError"),
        ("return cuont", "line 7: NameError"),
        ("while True: pass", "line 7: No answer after 3 seconds"),
        ("return input()", "line 7: input() has no keyboard"),
        ("raise SystemExit(0)", "line 7: SystemExit"),
        ("import os; os._exit(0)", "Python stopped"),
        ("return 'ten'", "Returned: 'ten'"),
        ("return {1: object()}", "Returned: {1: <object"),
        ("return running_mean(mean, count, reward)", "line 7: RecursionError"),
    ],
)
def test_broken_code_gets_a_message_with_its_file_and_line(body, words):
    passed, said = graded("running_mean", body)
    assert not passed
    assert "running_mean.py, line" in said
    assert words in said


def test_a_stray_print_is_mentioned_and_does_no_harm():
    passed, said = graded("running_mean", "print('hi')\n" + RIGHT["running_mean"][0])
    assert passed
    assert "line 7: print wrote “hi”" in said


def test_the_learners_file_is_never_overwritten():
    exercise_file("softmax").write_text("mine")
    assert exercise_file("softmax").read_text() == "mine"


@pytest.mark.parametrize("inside", [".", "notes/old"])
def test_from_inside_the_folder_the_learners_own_file_is_marked(inside, monkeypatch):
    assert graded("softmax", RIGHT["softmax"][0])[0]
    folder = Path("rltui-exercises").absolute()
    (folder / inside).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(folder / inside)
    assert graded("softmax")[0]
    assert exercise_file("bellman") == folder / "bellman.py"
    assert not list(folder.rglob("rltui-exercises"))


def test_the_folder_may_be_a_link(tmp_path, monkeypatch):
    Path("synced").mkdir()
    Path("rltui-exercises").symlink_to("synced")
    mine = exercise_file("softmax")
    monkeypatch.chdir("rltui-exercises")
    monkeypatch.setenv("PWD", str(tmp_path / "rltui-exercises"))
    assert exercise_file("softmax").samefile(mine)


def test_a_deleted_current_folder_is_named_as_the_cause(monkeypatch):
    path = exercise_file("softmax")
    monkeypatch.chdir(path.parent)
    shutil.rmtree(path.parent)
    assert "can't be read" in complete(grade("softmax", path)).lines[0]
    with pytest.raises(InputError, match="current folder has been deleted"):
        exercise_file("softmax")
