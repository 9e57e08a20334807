import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

QUICK = ("figure", "cliff", "--set", "runs=3", "--set", "episodes=20")


def test_the_list(rltui):
    assert "8.2          Imagined moves save real ones" in rltui("figure")[1]
    names = [each["name"] for each in json.loads(rltui("figure", "--json")[1])["figures"]]
    assert names[:2] + names[-2:] == ["2.2", "2.3", "7.2", "8.2"]


def test_json_is_the_same_in_both_languages_and_agrees_with_the_csv(rltui):
    status, printed, remarks = rltui(*QUICK, "--json")
    assert (status, printed, remarks) == (0, rltui(*QUICK, "--json", "--lang", "zh-TW")[1], "")
    lines = json.loads(printed, parse_constant=pytest.fail)["lines"]
    assert [line["name"] for line in lines] == ["SARSA", "Q-learning", "Expected SARSA"]
    rows = list(csv.DictReader(rltui(*QUICK, "--csv")[1].splitlines()))
    assert [float(row["y"]) for row in rows] == [y for line in lines for y in line["y"]]
    assert [float(row["se"]) for row in rows] == [se for line in lines for se in line["se"]]


def test_the_chart_has_its_title_legend_axes_and_numbers(rltui):
    printed = rltui(*QUICK, "--seed", "4")[1]
    for words in ("Three learners on the cliff", "▲ Expected SARSA", "episodes", "last tenth", "3 runs, with seed 4"):  # fmt: skip
        assert words in printed
    assert "\x1b" not in printed
    assert "期望 SARSA" in rltui(*QUICK, "--lang", "zh-TW")[1]


@pytest.mark.parametrize(
    ("name", "mark"),
    [("a.png", b"PNG"), ("a.svg", b"Expected SARSA"), ("a.PDF", b"%PDF"), ("a.csv", b"line,x,y,se"), ("a.toml", b"runs = 3")],
)  # fmt: skip
def test_a_file_is_replaced_only_when_asked(rltui, name, mark):
    Path(name).write_text("mine")
    status, _, said = rltui(*QUICK, "--out", name)
    assert (status, Path(name).read_text()) == (2, "mine") and "--force" in said
    assert rltui(*QUICK, "--out", name, "--force")[:2] == (0, "")
    assert mark in Path(name).read_bytes()


def test_a_copy_draws_the_same_figure(rltui):
    rltui(*QUICK, "--out", "mine.toml")
    assert rltui("figure", "mine.toml", "--json") == rltui(*QUICK, "--json")


def test_a_name_stays_text(rltui):
    line = '[[line]]\nname = "=貪婪 [b]\\u001b[2J"'
    Path("f.toml").write_text(
        f'lab = "qlearn"\ny = "moves"\nsettings.episodes = 3\n{line}', "utf-8"
    )
    assert "=貪婪 [b]�[2J" in (printed := rltui("figure", "f.toml")[1]) and "\x1b" not in printed
    rltui("figure", "f.toml", "--out", "f.csv")
    assert Path("f.csv").read_text("utf-8").startswith("\ufeffline,x,y,se\n'=貪婪")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["clif"], "Did you mean “cliff”?"),
        (["9.9"], "There is no figure “9.9”"),
        (["gone.toml"], "gone.toml: The file can't be read"),
        (["--out", "a.png"], "Name a figure"),
        (["cliff", "--json", "--csv"], "not both"),
        (["cliff", "--out", "a.jpg"], ".png"),
        (["cliff", "--out", "no/a.png"], "no folder"),
        (["cliff", "--seed", "-1"], "A seed is"),
        (["cliff", "--set", "rnus=3"], "Did you mean “runs”?"),
        (["cliff", "--set", "learner=sarsa"], "edit the figure's file"),
        (["7.2", "--set", "alpha=0.1"], "edit the figure's file"),
        (["2.4", "--set", "c=-1"], "c must be from 0"),
        (["cliff", "--gallery"], "needs a terminal"),
    ],
)
def test_bad_input(rltui, words, said):
    status, printed, complaint = rltui("figure", *words)
    assert (status, printed) == (2, "") and said in complaint


def test_matplotlib_loads_only_for_an_image():
    script = (
        "import atexit, sys; from rltui.cli import main;"
        "atexit.register(lambda: print('matplotlib' in sys.modules)); main()"
    )
    for more, loaded in (([], b"False"), (["--out", "a.csv"], b"False"), (["--out", "a.svg"], b"True")):  # fmt: skip
        assert subprocess.check_output([sys.executable, "-c", script, *QUICK, *more]).split()[-1] == loaded  # fmt: skip
