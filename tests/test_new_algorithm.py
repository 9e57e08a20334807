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
    async with in_lab("qlearn", learner="expected-sarsa", episodes=5) as player:
        seen = []
        for keys in (["space"], ["c", "pagedown"], ["escape", "a"]):
            await player.press(*keys)
            seen.append(player.words)
        return seen

lab = open_lab("qlearn", "book-cliff", learner="expected-sarsa", runs=100)
found = {"compiles": not warm_up(lab.pupil.job).result().trouble, "screens": asyncio.run(on_screen())}
found["cliff"] = complete(lab.report()).with_curves().json["curves"]["return"][0]["y"]
found["returns"] = [
    answer("qlearn", scene, learner="expected-sarsa", episodes=20)["final_return"]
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
    (tmp_path / "rltui/rl/agents/expected_sarsa.py").write_text(agent, "utf-8")
    table = tmp_path / "rltui/labs/qlearn/learners.py"
    table.write_text(table.read_text("utf-8").replace("\n}\n", f"\n{line}}}\n"), "utf-8")

    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    found = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT], env=env))
    update, code, comparison = found["screens"]
    assert found["compiles"] and np.isfinite(found["returns"]).all()
    assert "Expected SARSA" in update and "new Q = Q + α × (target − Q)" in update
    assert "def expected_q" in code
    assert "Expected SARSA" in comparison and "Q-learning" in comparison
    # Sutton and Barto's figure 6.3, over the last 100 of 500 episodes, ± 0.7.
    assert np.mean(found["cliff"][-100:]) == pytest.approx(-20.8, abs=2)
