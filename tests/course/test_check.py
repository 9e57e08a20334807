import random
import re
from pathlib import Path

import pytest

from rltui.common.work import complete
from rltui.course.check import check
from rltui.course.template import TEMPLATE, write_template

FIRST = "01-corridor.toml"


def problems_after(old, new):
    folder = Path("mine")
    write_template(folder)
    text = (folder / FIRST).read_text("utf-8")
    assert old in text
    (folder / FIRST).write_text(text.replace(old, new, 1), "utf-8")
    return complete(check(folder)).problems


def test_the_template_is_sound():
    findings = complete(check(TEMPLATE))
    assert (findings.lessons, findings.steps, findings.predictions, findings.problems) == (
        1,
        2,
        1,
        [],
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{ min = 2 }", "{ min = 0 }", "step “sweep”: The goal is met before"),
        ("{ min = 2 }", "{ min = 3 }", "step “sweep”: After the solution, sweeps is 2"),
        (
            "{ sweeps =",
            "{ sweps =",
            "step “sweep”: There is no fact “sweps”. Did you mean “sweeps”?",
        ),
        ("{gamma}", "{gama}", "step “predict”: There is no fact “gama”"),
        ("{gamma}", "{gamma.__class__}", "is not a fact. For plain braces, write {{ and }}"),
        ("{gamma}", "{gamma:999999999}", "is not a format"),
        ("{gamma}", "{walks_average}", "has no value yet"),
        ("value[3,1]", "value[9,1]", "(9,1) is off the map"),
        ("value[3,1]", "value[3]", "It takes x, y"),
        ('"step", times', '"stepp", times', "There is no action “stepp”"),
        ('"step", times', '"close", times', "There is no action “close”"),
        ('"chart"', '"chrat"', "There is no part “chrat”"),
        ("hints =", "hint =", "step “sweep”: There is no key “hint”. Did you mean “hints”?"),
        ('solution = [{ do = "step", times = 2 }]', "", "step “sweep”: Add a solution"),
        ('id = "predict"', 'id = "sweep"', "Another step has this id"),
        ("without_gamma[2,1]", "without_reward[2,1]", "A listed mistake gives the right answer"),
        ('fact = "value[2,1]"', 'fact = "walker"', "doesn't give exactly one answer"),
        ("title =", "title.zh =", "There is no language “zh”"),
        ('lab = "grid"', 'lab = "grids"', "There is no lab “grids”"),
        ("corridor.toml", "gone.toml", "gone.toml: The file can't be read"),
        ("{ sweeps = { min = 2 } }", '{ sweeps = ">=2" }', "a range such as { min = 2 }"),
        ("{ sweeps =", "{ value[1,1] =", "Put quotes round"),
        ("[[step]]", "[step]", "double brackets"),
        ("run =", "answer = 9\nrun =", "Choose from: fact, run, arrow,"),
        ("then =", "challenge.stars = [{ sweeps = { min = 1 } }]\nthen =", "Each star must"),
        ("then =", 'challenge.better = "low"\nthen =', "lower or higher"),
        (
            "then =",
            "challenge.stars = [{ sweeps = { min = 3 } }]\nthen =",
            "misses the second star",
        ),
        (
            "then =",
            "challenge.stars = [{ gamma = 0.5 }, { sweeps = 3 }]\nthen =",
            "misses the third star",
        ),
        ('fact = "without_gamma[2,1]"', 'when = "0.5"', "Nobody can answer “0.5”"),
        ("Each press is", "2 \\times 1 is", "eat the backslash of “\\times”"),
        ("Each press is", "\\beta is", "eat the backslash of “\\beta”"),
        ("minutes = 2", "minutes = ", "not valid TOML"),
    ],
)
def test_each_fault_is_named_with_its_file_and_step(old, new, words):
    (problem,) = problems_after(old, new)
    assert problem.startswith(str(Path("mine", FIRST)))
    assert words in problem


def test_the_teacher_hears_what_was_assumed_of_a_scene():
    write_template(Path("mine"))
    assert complete(check(Path("mine"))).notices == []
    scene = Path("mine/scenes/corridor.toml")
    scene.write_text(
        re.sub(r"(?s)map = ('{3}.*?'{3}|\".*?\")", 'map = "S..1"', scene.read_text("utf-8"))
    )
    findings = complete(check(Path("mine")))
    assert findings.problems == []
    assert "scenes/corridor.toml: The map has no spaces" in findings.notices[0]


def test_no_lesson_is_passed_over_in_silence():
    lesson, *_ = write_template(Path("mine"))
    text = lesson.read_text("utf-8")
    Path("mine/02.TOML").write_text(text.replace('"corridor"', '"two"'), "utf-8")
    Path("mine/03.toml.txt").write_text(text, "utf-8")
    Path("mine/04.toml").write_text('title = "Four"\n[[steps]]\nid = "a"', "utf-8")
    Path("mine/scene.toml").write_text("steps = 5", "utf-8")
    findings = complete(check(Path("mine")))
    assert findings.lessons == 2
    assert [Path(p.split(":")[0]).name for p in findings.problems] == ["03.toml.txt", "04.toml"]


@pytest.mark.parametrize("seed", range(150))
def test_a_mangled_lesson_gives_messages_and_never_a_crash(seed):
    rng = random.Random(seed)
    line = rng.choice(
        [line for line in (TEMPLATE / FIRST).read_text("utf-8").splitlines() if " = " in line]
    )
    values = ["1", "-1", "nan", "true", '""', '"{"', "[]", "[1]", "[[]]", "{}", "{ a = 1 }", "[{}]", '[{ do = "set", gamma = [] }]', '[{ do = "look", x = 1e99 }]', "2024-01-01"]  # fmt: skip
    keys = [line.partition(" = ")[0], "seed", "settings", "setup", "mode", "knobs", "vary", "choices", "challenge", "format", "within"]  # fmt: skip
    problems = problems_after(line, f"{rng.choice(keys[:1] * 5 + keys)} = {rng.choice(values)}")
    assert all(FIRST in problem for problem in problems)
