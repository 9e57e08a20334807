"""Every figure beside its baseline, from one run: `python -m tests.benchmarks [GROUP…]`."""

import os
import sys
import tempfile

from tests.benchmarks import experiments, screens, sizes

GROUPS = {
    "launch": screens.launch,
    "keys": screens.keys,
    "rest": screens.rest,
    "arena": experiments.arena,
    "ads": experiments.ads,
    "solver": experiments.solver,
    "learner": experiments.learner,
    "sizes": sizes.sizes,
}

with tempfile.TemporaryDirectory() as home:
    os.environ["RLTUI_HOME"] = home
    print("| what | rltui | baseline | ratio | target |\n| --- | --- | --- | --- | --- |")
    for name in sys.argv[1:] or GROUPS:
        for figure in GROUPS[name]():
            print(figure.row(), flush=True)
