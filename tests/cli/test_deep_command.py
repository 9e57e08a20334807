import json
import subprocess
import sys
from pathlib import Path

import pytest

LOAD = """
import sys, torch
sys.modules["rltui"] = None
print(torch.export.load("net.pt2").module()(torch.zeros(3, 4)).shape)
"""


def test_the_saved_net_loads_without_rltui(rltui):
    Path("net.pt2").write_text("old")
    code, out, err = rltui("run", "deep", "--json", "--save", "net.pt2", "--force")
    result = json.loads(out)
    assert (code, result["solved"], err) == (0, True, "Wrote net.pt2\n")
    assert result["score"] >= 475
    assert 0 < result["steps"] < 200_000
    assert b"[3, 2]" in subprocess.check_output([sys.executable, "-c", LOAD])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["deep", "--save", "kept.pt2"], "already exists. Add --force"),
        (["deep", "--save", "net.pth"], "end the name with .pt2."),
        (["deep", "--save", ""], "end the name with .pt2."),
        (["deep", "--save", "nowhere/net.pt2"], "no folder nowhere"),
        (["slots", "--save", "net.pt2"], "only with deep"),
        (["deep", "--set", "learner=a2c"], "one of"),
        (["deep", "--set", "steps=1e9"], "5,000,000"),
    ],
)
def test_what_cannot_be_done_is_refused_before_any_training(rltui, monkeypatch, arguments, said):
    monkeypatch.delattr("rltui.labs.trainer.link.Trainer.start")
    Path("kept.pt2").write_text("mine")
    code, out, err = rltui("run", *arguments)
    assert (code, out, Path("kept.pt2").read_text()) == (2, "", "mine")
    assert said in err
