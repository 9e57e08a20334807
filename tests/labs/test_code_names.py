"""The functions that `c` shows exist, and are the ones that run."""

import sys
import threading
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path

import pytest

from rltui.common.work import complete
from rltui.course.source import algorithm
from rltui.labs import LABS, lab_class
from rltui.labs.scenes import bundled_scenes
from rltui.labs.settings import settings_of
from rltui.labs.slots.strategies import STRATEGIES
from tests.labs.helpers import open_lab

SHORT = {"slots": {"runs": 2, "pulls": 15}, "qlearn": {"episodes": 2}, "chain": {"steps": 10**6}}


def variants(name):
    """Each scene, each choice of each setting, and each agent in each kind of casino."""
    kind = lab_class(name)
    yield from ({"scene": scene} for scene in bundled_scenes(kind))
    for setting in settings_of(kind.settings_type).values():
        yield from ({setting.name: choice} for choice in setting.choices)
    if name == "slots":
        payouts = settings_of(kind.settings_type)["payout"].choices
        yield from ({"agents": [a], "payout": p} for a, p in product(STRATEGIES, payouts))


@contextmanager
def calls():
    called = set()

    def note(frame, event, _):
        if event == "call":
            called.add(f"{Path(frame.f_code.co_filename).stem}.{frame.f_code.co_qualname}")

    threading.setprofile(note)
    sys.setprofile(note)
    try:
        yield called
    finally:
        sys.setprofile(None)
        threading.setprofile(None)


@pytest.mark.parametrize("name", LABS)
def test_every_name_is_a_function_in_every_mode_and_setting(name):
    for variant in variants(name):
        with closing(open_lab(name, **variant)) as lab:
            for mode in lab.modes:
                lab.mode = lab.modes[mode]
                assert lab.code(), (variant, mode)
                assert algorithm(tuple(lab.code()))


@pytest.mark.parametrize("name", [name for name in LABS if name != "ads"])
def test_the_functions_shown_are_the_ones_that_run(name):
    """Each runs under some setting, and what a setting adds to the list runs under that one."""
    seen = []
    for variant in (each for each in variants(name) if "scene" not in each or name == "chain"):
        with calls() as called, closing(open_lab(name, **variant, **SHORT.get(name, {}))) as lab:
            complete(lab.report())
            for mode in lab.modes:
                lab.do("restart")
                lab.do("show", mode=mode)
                lab.do("step")
        seen.append((variant, set(lab.code()), called))
    ever_shown = set().union(*(shown for _, shown, _ in seen))
    assert ever_shown <= set().union(*(called for *_, called in seen))
    always_shown = ever_shown.intersection(*(shown for _, shown, _ in seen))
    for variant, shown, called in seen:
        if own := shown - always_shown:
            assert own & called, (variant, own)


@pytest.mark.parametrize("learner", ["q-learning", "sarsa"])
def test_a_learner_is_shown_its_own_way_of_looking_ahead(learner):
    with calls() as called, closing(open_lab("qlearn", learner=learner, shrink_alpha=True)) as lab:
        lab.do("step")
    assert set(lab.code()) <= called
