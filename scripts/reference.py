"""Writes docs/reference.md from the labs themselves: `python -m scripts.reference`."""

import inspect
import json
from pathlib import Path

from rltui.labs import LABS, lab_class
from rltui.labs.lab import Lab
from rltui.labs.scenes import bundled_scenes
from rltui.labs.settings import settings_of

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
INTRO = """# Lab reference

What a [scene](scenes.md) can set, and what a [lesson](teaching.md) can do and read.
`python -m scripts.reference` writes this page from the code.

An action's arguments are keys beside `do`, and any action takes `times`. A fact's arguments go in
brackets, in order: `value[3,2]`. Every setting can be read as a fact, and so can `mode` and `seed`.
"""


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join(
        "| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines
    )


def members(lab, role, shared=()):
    rows = []
    for name, function in lab.members(role).items():
        parameters = [
            p for p in inspect.signature(function).parameters if p not in ("self", "values")
        ]
        written = f"`{name}` {', '.join(parameters)}".strip()
        if role == "fact" and parameters:
            written = f"`{name}[{','.join(parameters)}]`"
        if name not in shared:
            aside = " (A chance.)" if "chance" in vars(function) else ""
            rows.append([written, " ".join(function.__doc__.split()) + aside])
    return table([role, "meaning"], rows)


def section(name):
    lab = lab_class(name)
    scenes = ", ".join(f"`{scene}`" for scene in bundled_scenes(lab))
    defaults = lab.settings_type()
    settings = [
        [
            f"`{key}`",
            f"`{json.dumps(getattr(defaults, key))}`"
            if key not in ("map", "matrix", "start")
            else "",
            setting.expected(),
            setting.knob.help,
        ]
        for key, setting in settings_of(lab.settings_type).items()
    ]
    return "\n".join(
        [
            f"## {name}\n",
            f"Scenes: {scenes}. The first is the default.\n",
            f"Modes: {', '.join(f'`{mode.name}`' for mode in lab.mode_types)}.\n",
            table(["setting", "default", "takes", "meaning"], settings),
            members(lab, "action", Lab.members("action")),
            members(lab, "fact", Lab.members("fact")),
            table(
                ["part", "on screen"], [[f"`{part}`", words] for part, words in lab.parts.items()]
            ),
        ]
    )


def reference():
    shared = ["## Every lab\n", members(Lab, "action"), members(Lab, "fact")]
    return "\n".join([INTRO, *shared, *map(section, LABS)])


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
