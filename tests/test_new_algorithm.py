"""docs/architecture.md says how to add an algorithm. Do as it says, in a copy of the package."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parent.parent
SCRIPT = """
import asyncio, json
from rltui.common.work import complete
from rltui.labs import lab_class
from rltui.labs.scenes import bundled_scenes
from rltui.numerics.jobs import warm_up
from tests.labs.helpers import answer, open_lab
from tests.ui.player import in_lab

async def on_screen():
    async with in_lab("qlearn", learner="wary-q", episodes=5) as player:
        seen = []
        for keys in (["space"], ["c", "pagedown"], ["escape", "a"]):
            await player.press(*keys)
            seen.append(player.words)
        return seen

lab = open_lab("qlearn", "book-cliff", learner="wary-q", rivals="wary-q", runs=20)
found = {"compiles": not warm_up(lab.pupil.job).result().trouble, "screens": asyncio.run(on_screen())}
found["cliff"] = [rival["final_return"] for rival in complete(lab.report()).json["rivals"]]
fork = [["A", "on", "B", 1, 0], ["B", "win", "end", 1, 3], ["B", "lose", "end", 1, -1]]
lab = open_lab("qlearn", "bias", transitions=fork, learner="wary-q", alpha=1, epsilon=1)
lab.do("finish")
found["fork"] = lab.read("start_value")
found["returns"] = [
    answer("qlearn", scene, learner="wary-q", episodes=20)["final_return"]
    for scene in bundled_scenes(lab_class("qlearn"))
]
print(json.dumps(found))
"""


def test_one_file_and_one_line(tmp_path):
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    agent, line = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    assert agent.count("\n") <= 30 and line.count("\n") == 1
    for folder in ("rltui", "lessons"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.nb?"))
    (tmp_path / "rltui/rl/agents/wary_q.py").write_text(agent, "utf-8")
    table = tmp_path / "rltui/labs/qlearn/learners.py"
    table.write_text(table.read_text("utf-8").replace("\n}\n", f"\n{line}}}\n"), "utf-8")

    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    found = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT], env=env))
    update, code, comparison = found["screens"]
    assert found["compiles"] and np.isfinite(found["returns"]).all()
    assert "wary Q" in update and "new Q = Q + α × (target − Q)" in update
    assert "def wary_value" in code
    assert "± " in comparison and "8 ▲ wary Q" in comparison
    assert found["fork"] == pytest.approx(0.9 * 3 + 0.1 * -1)
    # It keeps off the edge, where Q-learning earns −50. The best route earns −13.
    assert -30 < found["cliff"][0] < -13
