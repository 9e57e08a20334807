"""The learner's own agents in the slots lab, and the process that runs them."""

import os
import py_compile
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from rich.cells import cell_len

from rltui.common.child import Child
from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.labs import usercode
from rltui.labs.sandbox.orders import Limits
from rltui.labs.usercode import UserCode, UserCodeError
from tests.labs.helpers import open_lab


def written(name, body, top=""):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"{top}\ndef choose(counts, means, rng):\n    {body}\n", "utf-8")
    return path


@contextmanager
def racing(*paths, seed=0, **settings):
    usual = {"agents": [], "means": [2, 5, 8], "runs": 5, "pulls": 10}
    with closing(open_lab("slots", seed=seed, **usual | settings)) as lab:
        for path in paths:
            lab.invite(path)
        yield lab


def regrets(lab):
    return {agent["name"]: agent["regret"] for agent in complete(lab.report()).json["agents"]}


def draws(path, seed):
    """Twice from one process, since the app runs a file many times."""
    with closing(UserCode(path, "choose")) as code:
        return [complete(code.call(code.fresh(seed), [(0, 0)], seed, rng=True))[0] for _ in "12"]


def test_one_seed_decides_every_source_of_chance():
    Path("helper.py").write_text("import numpy as np\ndice = np.random.default_rng()")
    sources = [
        "rng.random()",
        "random.random()",
        "random.Random().random()",
        "random.SystemRandom().random()",
        "random.seed() or random.random()",
        "np.random.rand()",
        "np.random.default_rng().random()",
        "np.random.RandomState().rand()",
        "stats.norm.rvs()",
        "at_load",
        "generator.random()",
        "helper.dice.random()",
    ]
    top = (
        "import random, helper, numpy as np\nfrom scipy import stats\n"
        "generator = np.random.default_rng()\nat_load = generator.random() + np.random.rand()"
    )
    path = written("a.py", f"return [hash('text'), {', '.join(sources)}]", top)
    (first, again), (second, _), (other, _) = draws(path, 1), draws(path, 1), draws(path, 2)
    assert first == again == second
    assert set(first[1:]).isdisjoint(other[1:])
    assert len(set(first[:10])) == 10


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("import torch\nnet = torch.nn.Linear(1, 1)", "return [net.bias[0], torch.rand(())]"),
        ("", "import torch; return [torch.rand(()), torch.randn(())]"),
    ],
)
def test_torch_is_seeded_and_its_import_is_not_timed_as_a_call(top, body, monkeypatch):
    pytest.importorskip("torch")
    monkeypatch.setattr(usercode, "LIMITS", Limits(call=0.5, loading=120))
    first, again = draws(written("a.py", body, top), 1)
    assert first == again
    assert all(type(number) is float for number in first)


def test_the_arena_is_the_same_whatever_was_played_before():
    path = written("a.py", "return dice.randrange(3)", "import random\ndice = random.Random()")
    with racing(path) as lab, racing(path) as other, racing(path, seed=1) as reseeded:
        lab.do("pull", arm=1, times=3)
        assert regrets(lab) == regrets(lab) == regrets(other) != regrets(reseeded)


def test_every_file_races_in_the_arena_and_in_the_duel():
    with racing(written("a.py", "return 0"), written("b.py", "return 1")) as lab:
        assert regrets(lab) == {"a.py": 60, "b.py": 30}
        lab.do("pull", arm=1, times=10)
        assert [rival.regret for rival in lab.duel.rivals] == [60, 30]
        assert [each.regret.mean for each in lab.duel.replays] == [60, 30]


def test_a_file_meets_the_same_casinos_and_payouts_as_a_built_in_agent():
    """Greedy has no ties to break here, once it has tried each machine."""
    path = written("a.py", "return int(means.argmax())")
    settings = {"means": [], "payout": "gaussian", "try_each_first": True, "runs": 300, "pulls": 25}
    with racing(path, agents=["greedy"], **settings) as lab:
        shares = list(lab.start("arena"))
        ours, theirs = complete(lab.report()).json["agents"]
        curves = lab.mode.charts()["regret"].series
    assert theirs == pytest.approx(ours | {"name": "a.py"})
    assert curves[1].y[10:] == pytest.approx(curves[0].y[10:])
    known = [share for share in shares if share is not None]
    assert known == sorted(known)
    assert 0.95 < known[-1] <= 1


def test_a_file_is_asked_once_for_a_pull_in_every_casino(monkeypatch):
    sent, send = [], Child.send
    monkeypatch.setattr(Child, "send", lambda *given: sent.append(send(*given)))
    with racing(written("a.py", "counts[:] = means[:] = 99; return 0"), runs=500) as lab:
        (found,) = complete(lab.report()).json["agents"]
    assert len(sent) == lab.settings.pulls
    assert (found["regret"], found["arms_tried"]) == (60, 1)


def test_a_files_curve_grows_while_it_plays():
    with racing(written("a.py", "return 0")) as lab, closing(lab.start("arena")) as arena:
        while (next(arena) or 0) < 0.3:
            pass
        (line,) = lab.mode.charts()["regret"].series
        assert (list(line.x), list(line.y)) == ([1, 2, 3], [6, 12, 18])


def test_a_second_file_changes_nothing_for_the_first():
    first, second = (written(name, "return rng.integers(3)") for name in ("a.py", "b.py"))
    with racing(first) as alone, racing(second, first) as together:
        assert regrets(alone)["a.py"] == regrets(together)["a.py"]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["x/a.py", "y/a.py", "y/b.py"], ["x/a.py", "y/a.py", "b.py"]),
        (["a.py", "a.py"], ["a.py", "a.py (2)"]),
        (["我的第一個貪婪代理人甲.py", "我的第一個貪婪代理人乙.py"],) * 2,
        (["greedy"], ["greedy.py"]),
        (["a_very_long_name_1.py", "a_very_long_name_2.py"],) * 2,
    ],
)
def test_each_file_has_a_name_and_a_label_of_its_own(files, names):
    with racing(*(written(file, "return 0") for file in files)) as lab:
        assert [agent.name for agent in lab.line_up] == names
        assert len({agent.label for agent in lab.line_up}) == len(names)
        assert max(cell_len(agent.label) for agent in lab.line_up) <= 15


def test_files_count_toward_the_limit_on_agents():
    path = written("a.py", "return 0")
    with racing(path, agents=["greedy"] * 11) as lab:
        with pytest.raises(InputError, match="limit of 12"):
            lab.invite(path)
        with pytest.raises(InputError, match="limit of 12"):
            lab.do("set", agents=["greedy"] * 12)
        assert len(lab.line_up) == len(lab.duel.rivals) == 12


def test_a_restart_runs_the_edited_helper_though_its_pyc_looks_current():
    helper = Path("helper.py")
    helper.write_text("ARM = 0")
    py_compile.compile(helper, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    saved_at = helper.stat().st_mtime_ns
    with racing(written("a.py", "return ARM", "from helper import ARM")) as lab:
        assert regrets(lab) == {"a.py": 60}
        helper.write_text("ARM = 2")
        os.utime(helper, ns=(saved_at, saved_at))
        lab.do("restart")
        assert regrets(lab) == {"a.py": 0}


def test_a_cancelled_pull_shifts_nobodys_luck():
    def duel(cancelled):
        with racing(written("a.py", "return rng.integers(3)"), agents=["random"], pulls=99) as lab:
            if cancelled:
                with closing(lab.start("pull", arm=1)) as waiting:
                    next(waiting)
            lab.do("pull", arm=1, times=30)
            return [rival.trail for rival in lab.duel.rivals]

    assert duel(cancelled=True) == duel(cancelled=False)


def test_climbing_after_the_file_has_gone_leaves_the_game_in_order():
    with racing(path := written("a.py", "return 0"), agents=["greedy", "ucb"]) as lab:
        path.unlink()
        with pytest.raises(InputError, match="can't be read"):
            lab.do("climb")
        assert [rival.entrant for rival in lab.duel.rivals] == lab.line_up


@pytest.mark.parametrize(
    ("top", "body", "words"),
    [
        ("while True: pass", "return 0", "line 1: Still loading after 0.6 seconds"),
        ("", "import endless", "line 3: Still loading after 0.6 seconds"),
        ("", "import statistics\n    while True: pass", "line 4: No answer after 0.2 seconds"),
        ("", "n = 9; return n ** n ** n", "Python stopped"),
    ],
)
def test_loading_and_calling_each_have_a_limit(top, body, words, monkeypatch):
    monkeypatch.setattr(usercode, "LIMITS", Limits(call=0.2, loading=0.6))
    Path("endless.py").write_text("while True: pass")
    with racing(written("a.py", body, top)) as lab, pytest.raises(UserCodeError, match=words):
        regrets(lab)


STARTS_A_PROCESS = """
import os, pathlib, subprocess, sys
idle = [sys.executable, "-c", "import threading; threading.Event().wait(60)"]
started = subprocess.Popen(idle, start_new_session=sys.platform == "linux")
pathlib.Path("pid").write_text(str(started.pid))
"""


def wait_for_it_to_end():
    """Raises if it lives on."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(int(Path("pid").read_text())).wait(timeout=20)


@pytest.mark.parametrize("ending", ["close", "reload"])
def test_a_process_that_the_agent_starts_ends_with_it(ending):
    code = UserCode(written("a.py", "return 0", STARTS_A_PROCESS), "choose")
    complete(code.call(code.fresh(0), []))
    assert psutil.pid_exists(int(Path("pid").read_text()))
    getattr(code, ending)()
    wait_for_it_to_end()


@pytest.mark.parametrize("body", ["os._exit(0)", "1 / 0", "while True: pass"])
def test_a_process_that_a_failing_agent_starts_ends_too(body, monkeypatch):
    monkeypatch.setattr(usercode, "LIMITS", Limits(call=0.2, loading=30))
    with racing(written("a.py", body, STARTS_A_PROCESS)) as lab:
        with pytest.raises(UserCodeError):
            regrets(lab)
        wait_for_it_to_end()


def test_a_process_that_the_agent_starts_ends_when_the_app_is_killed():
    app = (
        "from pathlib import Path\n"
        "from rltui.common.work import complete\n"
        "from rltui.labs.usercode import UserCode\n"
        "code = UserCode(Path('a.py'), 'choose')\n"
        "complete(code.call(load := code.fresh(0), []))\n"
        "print(flush=True)\n"
        "complete(code.call(load, [(9, 9, 9)]))"
    )
    written("a.py", "return counts ** means ** rng", STARTS_A_PROCESS)
    with subprocess.Popen([sys.executable, "-c", app], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.kill()
    wait_for_it_to_end()


def test_a_fault_in_an_imported_module_names_that_module_too():
    Path("helper.py").write_text("def f(means):\n    return means[99]")
    Path("a.py").write_text(
        "import helper\ndef choose(counts, means, rng):\n    return helper.f(means)"
    )
    lab = open_lab("slots", runs=2, pulls=2)
    lab.invite(Path("a.py"))
    with closing(lab), pytest.raises(InputError, match=r"a.py, line 3: IndexError.*helper.py:2"):
        complete(lab.report())
