"""Every figure beside its baseline: `python -m tests.benchmarks [--write] [GROUP…]`.

With --write, each table replaces the one under its heading in docs/performance.md.
"""

import compileall
import os
import re
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import commands, experiments, figures, motion, nets, screens, sizes
from tests.benchmarks.figure import HEADER

PAGE = Path(__file__).parents[2] / "docs" / "performance.md"
GROUPS = {
    "launch": screens.launch,
    "keys": screens.keys,
    "motion": motion.motion,
    "rest": screens.rest,
    "experiments": experiments.experiments,
    "nets": nets.nets,
    "figures": figures.figures,
    "commands": commands.commands,
    "sizes": sizes.sizes,
}


def write(group, table):
    page = PAGE.read_text("utf-8")
    old = re.search(rf"^## {group.title()}\n(?:[^|\n].*\n|\n)*((?:\|.*\n)+)", page, re.MULTILINE)
    PAGE.write_text(page[: old.start(1)] + table + page[old.end(1) :], "utf-8")


# As an install does, and the baselines' libraries have had done.
compileall.compile_dir(PAGE.parents[1] / "rltui", quiet=1)
with tempfile.TemporaryDirectory() as home:
    os.environ["RLTUI_HOME"] = home
    for group in [word for word in sys.argv[1:] if word != "--write"] or GROUPS:
        print(f"\n## {group.title()}\n\n{HEADER}")
        table = HEADER + "\n"
        for figure in GROUPS[group]():
            print(figure.row(), flush=True)
            table += figure.row() + "\n"
        if "--write" in sys.argv:
            write(group, table)
