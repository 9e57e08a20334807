import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

from rltui import __version__
from rltui.course.progress import Progress
from rltui.labs import LABS


@pytest.mark.parametrize("lab", LABS)
def test_every_lab_runs_in_every_format(rltui, lab):
    quick = ["--set", "steps=30"] if lab in ("ads", "deep") else []
    english, chinese = (
        rltui("run", lab, "--json", "--lang", code, *quick) for code in ("en", "zh-TW")
    )
    assert english == chinese
    assert (english[0], english[2]) == (0, "")
    assert json.loads(english[1], parse_constant=pytest.fail)
    rows = list(csv.reader(rltui("run", lab, "--csv", *quick)[1].splitlines()))
    assert len(rows) > 1
    assert len(set(map(len, rows))) == 1
    assert len(rltui("run", lab, *quick)[1].splitlines()) > 3


def test_the_readable_grid(rltui):
    assert "1    0.427  0.519  0.621   0.519" in rltui("run", "grid", "classic")[1]


def test_set_takes_toml_or_a_bare_word_and_overrides_the_file(rltui):
    Path("w.toml").write_bytes(b"\xef\xbb\xbfmap = '''\r\nS . +1\r\n'''\r\ngamma = 0.1\r\n")
    _, out, _ = rltui(
        "run", "grid", "w.toml", "--set", "gamma=1", "--set", "reward_on=entry", "--json"
    )
    assert json.loads(out)["values"] == [[pytest.approx(0.96), 1, 0]]


def test_the_seed_decides_the_luck(rltui):
    one, same, other = (rltui("run", "slots", "--seed", s, "--set", "runs=5")[1] for s in "112")
    assert one == same != other


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "gird"], "Did you mean “grid”"),
        (["run", "grid", "textbok"], "Did you mean “textbook”"),
        (["run", "grid", "gone.toml"], "gone.toml: The file can't be read"),
        (["run", "grid", "big.toml"], "big.toml: The file is larger than the limit of 2 MB"),
        (["run", "grid", "latin.toml"], "latin.toml: The file is not UTF-8"),
        (["run", "grid", "bad.toml"], "line 2"),
        (["run", "grid", "chain.toml"], "a scene for the lab “chain”"),
        (["run", "grid", "."], "can't be read"),
        (["run", "grid", "--set", "gamma"], "KEY=VALUE"),
        (["run", "grid", "--set", "gamma=inf"], "--set: gamma must be"),
        (["run", "grid", "--set", "\x1b[2J=1"], "“�[2J”"),
        (["run", "grid", "--seed", "-1"], "seed"),
        (["run", "grid", "--json", "--csv"], "not both"),
        (["run", "grid", "--agent", "a.py"], "only with slots"),
        (["run", "grid", "--lang", "fr"], "zh-TW"),
        (["run", "ads", "--set", "runs=1000", "--set", "steps=1e6"], "limit"),
        (["run", "grid", "--set", "gamma=2", "--lang", "zh-TW"], "必須是"),
        (["run"], "LAB is missing"),
        (["rnu"], "Did you mean “run”"),
        (["run", "grid", "--jsn"], "Did you mean “--json”"),
        (["learn", "belman"], "Did you mean “bellman”"),
        (["check", "nowhere"], "doesn't exist"),
        (["code", "softmin", "--check"], "Did you mean “softmax”"),
        ([], "rltui run"),
        (["play", "grid"], "rltui run"),
    ],
)
def test_bad_input_exits_2_with_one_line_and_no_output(rltui, arguments, words):
    Path("big.toml").write_text("#" * 2_100_000)
    Path("latin.toml").write_bytes(b'title = "caf\xe9"')
    Path("bad.toml").write_text("gamma = 1\nslip = = 2")
    Path("chain.toml").write_text("matrix = [[1]]")
    status, out, err = rltui(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_names_stay_text_in_every_format(rltui):
    names = ["[/]", "=1+1", "\x1b[31mred"]
    Path("c.toml").write_text(f"states = {json.dumps(names)}")
    assert json.loads(rltui("run", "chain", "c.toml", "--json")[1])["states"] == names
    rows = list(csv.reader(rltui("run", "chain", "c.toml", "--csv")[1].splitlines()))
    assert [row[0] for row in rows[1:]] == ["[/]", "'=1+1", "�[31mred"]
    assert "\x1b" not in rltui("run", "chain", "c.toml")[1]


def test_a_matrix_of_ones_own_starts_at_its_first_state(rltui):
    _, out, _ = rltui("run", "chain", "--set", "matrix=[[1,0,0],[0,1,0],[0,0,1]]", "--json")
    assert (json.loads(out)["states"], json.loads(out)["limit"]) == (["1", "2", "3"], [1, 0, 0])


def test_a_notice_goes_to_stderr(rltui):
    _, out, err = rltui("run", "chain", "--set", "matrix=[[0.5,0.49],[0,1]]", "--json")
    assert json.loads(out)["limit"] == [0, 1]
    assert "Rescaled" in err


def test_language_is_the_option_then_the_saved_choice_then_the_locale(rltui, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_TW.UTF-8")
    assert "邊玩邊學" in rltui("--help")[1]
    Progress().prefer("language", "en")
    assert "Learn reinforcement" in rltui("--help")[1]
    assert "邊玩邊學" in rltui("--help", "--lang", "zh-TW")[1]


def test_new_then_check_and_new_never_overwrites(rltui):
    assert rltui("new", "mine")[0] == 0
    status, out, _ = rltui("check", "mine", "--json")
    assert (status, json.loads(out)["problems"]) == (0, 0)
    Path("mine/01-corridor.toml").write_text("lab = 1")
    assert rltui("new", "mine")[0] == 2
    status, out, err = rltui("check", "mine", "--json")
    assert (status, json.loads(out)["problems"]) == (1, 1)
    assert "01-corridor.toml" in err


def test_code_check_exits_by_the_result_and_records_a_pass(rltui):
    assert rltui("code", "running_mean", "--check")[0] == 1
    Path("rltui-exercises/running_mean.py").write_text(
        "def running_mean(m, n, r): return (n*m+r)/(n+1)"
    )
    assert rltui("code", "running_mean", "--check")[0] == 0
    assert Progress().get(":exercises", "running_mean", name="done")


def with_agent(rltui, body):
    Path("mine.py").write_text(f"def choose(counts, means, rng):\n    {body}\n")
    settings = ["--set", "means=[2,8]", "--set", "runs=10", "--set", "pulls=20"]
    return rltui("run", "slots", "--agent", "mine.py", "--json", *settings)


def test_your_own_agent_plays_last_and_its_prints_spoil_nothing(rltui):
    status, out, err = with_agent(rltui, "print('x'); return 0 if counts[0] < 3 else 1")
    mine = json.loads(out)["agents"][-1]
    assert (status, mine["name"], mine["regret"]) == (0, "mine.py", 18)
    assert "mine.py, line 2: print" in err


@pytest.mark.parametrize("body", ["return 2", "return 0.5", "return None", "return True", "1 / 0"])
def test_a_faulty_agent_is_reported_with_its_line(rltui, body):
    status, out, err = with_agent(rltui, body)
    assert (status, out) == (2, "")
    assert "mine.py, line " in err


def test_a_closed_pipe_prints_no_traceback():
    command = [sys.executable, "-m", "rltui", "run", "grid", "--csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert child.stderr.read() == b""


def test_version(rltui):
    assert __version__ in rltui("--version")[1]
