import csv
import io
import json

import pytest

from rltui.cli import main

ONE_STEP = ["qlearn", "--set", "map=S +1", "--set", "episodes=3", "--set", "runs=2"]


def run(capsys, *words):
    with pytest.raises(SystemExit) as stop:
        main(["run", *words])
    return stop.value.code or 0, *capsys.readouterr()


def test_json_gains_the_curves_and_the_q_table_only_when_asked(capsys):
    plain = json.loads(run(capsys, *ONE_STEP, "--json")[1])
    full = json.loads(run(capsys, *ONE_STEP, "--json", "--curves", "--q-table")[1])
    assert full == plain | {"curves": full["curves"], "q": full["q"]} and "q" not in plain
    (line,) = full["curves"]["return"]
    assert (line["name"], line["x"], line["y"][-1]) == (
        "q-learning",
        [1, 2, 3],
        plain["final_return"],
    )
    assert line["se"][-1] == pytest.approx(plain["final_return_se"])
    assert max(full["q"][0][0].values()) == plain["values"][0][0]


def test_a_csv_holds_the_table_that_was_asked_for(capsys):
    rows = list(csv.DictReader(io.StringIO(run(capsys, "mdp", "student", "--csv", "--q-table")[1])))
    q = {(row["state"], row["action"]): float(row["q"]) for row in rows}
    assert q["class 3", "pub"] == pytest.approx(9.4) and q["class 1", "scroll"] == pytest.approx(5)
    header, *rows = csv.reader(io.StringIO(run(capsys, *ONE_STEP, "--csv", "--curves")[1]))
    assert header == ["chart", "line", "x", "y", "se"] and len(rows) == 6


def test_after_a_race_the_q_table_says_whose_it_is(capsys):
    whose, race = "The Q-table is that of Q-learning", [*ONE_STEP, "--set", "rivals=sarsa"]
    _, out, err = run(capsys, *race, "--q-table", "--csv")
    assert whose in err and run(capsys, *ONE_STEP, "--q-table", "--csv") == (0, out, "")
    _, out, err = run(capsys, *race, "--q-table")
    assert whose in out and not err
    assert not run(capsys, *race, "--csv")[2]


@pytest.mark.parametrize("lab", ["box", "slots", "chain", "grid", "mdp", "qlearn"])
def test_every_lab_has_curves(lab, capsys):
    quick = ["--set", "runs=5"] if lab == "slots" else []
    curves = json.loads(run(capsys, lab, *quick, "--json", "--curves")[1])["curves"]
    lines = [line for each in curves.values() for line in each]
    assert lines and all(len(line["x"]) == len(line["y"]) == len(line["se"]) > 2 for line in lines)
    assert run(capsys, lab, *quick, "--curves")[1].count("\n") > len(lines[0]["x"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["chain", "--q-table"], "Only grid, mdp and qlearn"), (["grid", "--csv", "--curves", "--q-table"], "one table")],
)  # fmt: skip
def test_what_can_not_be_given_is_refused(words, cause, capsys):
    status, out, err = run(capsys, *words)
    assert (status, out) == (2, "") and cause in err
