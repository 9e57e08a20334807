"""Random chains, written as people and programs write them. None may be misread."""

import csv
import io
import random
from typing import NamedTuple

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.labs.chain.settings import ChainSettings
from rltui.labs.chain.sheet import read_sheet

NAMES = [
    ["calm", "windy", "storm", "fog", "hail"],
    ["晴天", "雨天", "多雲", "下雪", "起霧"],
    ["State 1", "State 2", "State 3", "State 4", "State 5"],
    ["AAA", "AA", "BBB", "B", "D"],
    ["0", "1", "2", "3", "4"],
    ["1", "2", "3", "4", "5"],
    ["11.0", "22.0", "33.0", "44.0", "55.0"],
]
UNITS = {
    "decimal": lambda n: f"{n / 100:g}",
    "savetxt": lambda n: f"{n / 100:.18e}",
    "marked": lambda n: f"{n}%",
    "fraction": lambda n: f"{n}/100",
    "percent": str,
    "count": str,
}


class Written(NamedTuple):
    text: str
    names: list[str] | None
    matrix: np.ndarray


def amounts(rng, size, unit):
    if unit == "count":
        rows = np.array([[rng.choice([0, 3, 17, 240]) for _ in range(size)] for _ in range(size)])
        return rows + np.diag([rng.randint(2, 60) for _ in range(size)])[:, ::-1]
    cuts = [
        sorted(rng.choice([0, 100, 50, *rng.sample(range(100), 4)]) for _ in range(size - 1))
        for _ in range(size)
    ]
    return np.diff([[0, *row, 100] for row in cuts])


def write(rng, typo=None):
    size, unit, names = rng.randint(2, 5), rng.choice(list(UNITS)), rng.choice(NAMES)
    if typo == "number":
        unit = rng.choice([unit for unit in UNITS if unit != "count"])
    names, right = names[:size], amounts(rng, size, unit)
    shapes = ["both", "both", "moves"] + ["top", "left", "bare"] * (typo != "name")
    # Nothing can tell a typo in a list of numbered states from one more state.
    if unit == "count" and "." in names[0]:
        shapes = ["both"]  # on one side only, such names can't be told from counts
    shape = "both" if typo == "name" and names[0][0].isdigit() else rng.choice(shapes)
    separator = rng.choice(",,;\t" + " " * (" " not in names[0]))
    zero = rng.choice(["0", "0", "-"] + [""] * (separator != " " and shape != "moves"))
    comma = separator != "," and rng.random() < 0.3

    def show(amount):
        return UNITS[unit](amount).replace(".", "," if comma else ".") if amount else zero

    rows = size
    if shape in ("both", "moves") and size > 2 and right[:-1, -1].any() and rng.random() < 0.3:
        rows, right[-1] = size - 1, np.eye(size)[-1]
    typed, down = right[:rows].copy(), names[:rows]
    if typo == "number":
        typed[rng.randrange(rows), rng.randrange(size)] += rng.choice([3, 10, 27, 100])
    if typo == "name" and shape == "both":
        at = rng.randrange(rows)
        down[at] += "7" if down[at][0].isdigit() else "x"
    if shape == "moves" and np.count_nonzero(typed) < 3:
        shape = "both"
    if shape == "moves":
        lines = as_moves(rng, names, typed, show, typo)
    else:
        lines = as_matrix(rng, shape, down, names, typed, show, unit, separator)
    if separator != " " and rng.random() < 0.2:
        lines = [["Weather, by season"], [], *lines, ["Source: the harbour office"]]
    # Under the names 0 and 1, a trailing separator makes a third state.
    if separator != " " and zero and (shape, names) != ("top", ["0", "1"]) and rng.random() < 0.2:
        lines = [[*line, ""] for line in lines]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(lines)
    matrix = right / right.sum(axis=1, keepdims=True)
    return Written(text.getvalue(), names if shape in ("both", "moves") else None, matrix)


def as_moves(rng, names, typed, show, typo):
    moves = [[names[i], names[j], show(typed[i, j])] for i, j in np.argwhere(typed)]
    rng.shuffle(moves)
    if typo == "name":
        end = rng.randrange(2)
        moves[0][end] += "x" * (sum(move[:2].count(moves[0][end]) for move in moves) > 1)
    heads = rng.choice([["From", "To", "P"], ["從", "到", "機率"], ["i", "j", "p"], None])
    order = rng.sample(range(3), 3) if heads and heads[0] != "i" else range(3)
    return [[line[column] for column in order] for line in [heads] * bool(heads) + moves]


def as_matrix(rng, shape, down, names, typed, show, unit, separator):
    order, across = list(range(len(names))), names
    if shape == "both":
        rng.shuffle(order)
    if shape == "both" and rng.random() < 0.2 and "." not in names[0]:
        down, across = [f"From_{name}" for name in down], [f"To_{name}" for name in names]
    typed, across = typed[:, order], [across[column] for column in order]
    if shape == "both" and rng.random() < 0.4:
        margin = rng.choice(["Total", "All", "合計", "Gesamt"])
        if rng.random() < 0.7:
            mean = unit != "count" and len(down) == len(names) and rng.random() < 0.5
            last = typed.mean(axis=0) if mean else typed.sum(axis=0)
            typed, down = np.vstack([typed, last]), [*down, margin]
        if rng.random() < 0.7:
            typed, across = np.column_stack([typed, typed.sum(axis=1)]), [*across, margin]
    lines = [[show(round(n) if n == round(n) else round(n, 2)) for n in row] for row in typed]
    if shape in ("both", "left"):
        lines = [[name, *line] for name, line in zip(down, lines, strict=True)]
        across = [*rng.choice([[""] * (separator != " "), [], ["state"]]), *across]
    if shape == "both" and across[0] == "state" and separator != " " and rng.random() < 0.3:
        lines, across = [[n, *line] for n, line in enumerate(lines)], ["", *across]
    return [across, *lines] if shape in ("both", "top") else lines


def outcome(written):
    try:
        values, _ = read_sheet(written.text)
        parsed = ChainSettings().changed(values).parsed()
    except InputError:
        return "refused"
    order = list(range(len(written.matrix)))
    if written.names:
        # A prefix that every name has may be left off.
        ends = [name.split()[-1].split("_")[-1].removesuffix("天") for name in written.names]
        found = [name.split()[-1].split("_")[-1].removesuffix("天") for name in parsed.names]
        order = [ends.index(name) for name in found] if set(found) == set(ends) else order
    right = written.matrix[np.ix_(order, order)]
    same = parsed.matrix.shape == right.shape and np.allclose(parsed.matrix, right)
    return "right" if same else "misread"


def outcomes(typo, count):
    sheets = [write(random.Random(seed), typo) for seed in range(count)]
    found = {"right": [], "refused": [], "misread": []}
    for sheet in sheets:
        found[outcome(sheet)].append(sheet.text)
    return found


def test_a_sound_chain_is_read_rightly_and_seldom_refused():
    found = outcomes(None, 600)
    assert found["misread"] == []
    assert len(found["refused"]) < 15


@pytest.mark.parametrize("typo", ["number", "name"])
def test_a_typo_never_changes_the_chain(typo):
    assert outcomes(typo, 400)["misread"] == []
