"""Checking the learner's answer to a coding exercise."""

import copy
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rltui.common.errors import InputError, unknown
from rltui.common.files import CONTENT, cannot_write, parse_toml, read_text
from rltui.common.language import localized, tr
from rltui.common.text import shorten
from rltui.common.work import Work
from rltui.course.exercises import EXERCISES, Case, Exercise
from rltui.labs.usercode import UserCode, UserCodeError

FOLDER = Path("rltui-exercises")
DRAWS = 4000
CHANCE_MARGIN = 0.04
"""Five standard errors of a share of `DRAWS`, so that luck fails no right answer."""


class Grade(NamedTuple):
    passed: bool
    lines: list[str]


def exercise_file(name: str) -> Path:
    """The learner's file, written from the starter if it isn't there yet."""
    if name not in EXERCISES:
        raise unknown(tr("exercise"), name, EXERCISES)
    path = FOLDER / f"{name}.py"
    starter = parse_toml(read_text(CONTENT / "exercises.toml"))[name]
    try:
        FOLDER.mkdir(exist_ok=True)
        if not path.exists():
            with path.open("x", encoding="utf-8") as file:
                file.write(starter["code"].replace("DOCSTRING", localized(starter["doc"]).strip()))
    except OSError as error:
        raise cannot_write(path, error) from None
    return path


def grade(name: str, path: Path) -> Work[Grade]:
    exercise = EXERCISES[name]
    try:
        code = UserCode(path, name)
    except InputError as error:
        return Grade(False, [str(error)])
    try:
        lines: list[str] = []
        for case in exercise.cases:
            if lines := (yield from _failure(exercise, code, case)):
                break
    finally:
        code.close()
    verdict = lines or [tr("All {count} cases pass.", count=len(exercise.cases))]
    return Grade(not lines, verdict + ([code.printed] if code.printed else []))


def _failure(exercise: Exercise, code: UserCode, case: Case) -> Work[list[str]]:
    given = zip(exercise.parameters.split(", "), case, strict=True)
    called = tr("Input: {arguments}", arguments=", ".join(f"{k}={v}" for k, v in given))
    wanted = exercise.expected(*case)
    try:
        if exercise.random:
            results = yield from code.call(
                code.fresh(0), [copy.deepcopy(case) for _ in range(DRAWS)], rng=True
            )
        else:
            results = yield from code.call(code.fresh(0), [case])
    except UserCodeError as error:
        advice = [tr(s.advice) for s in exercise.slips if s.raises and s.raises in str(error)]
        return [str(error)] if error.results is None else [str(error), called, *advice]
    got, margin = results[0], 1e-9
    if exercise.random:
        strays = [r for r in results if type(r) is not int or not 0 <= r < len(wanted)]
        if strays:
            should = tr(
                "Expected: a position (an int) from 0 to {last}, not the mean itself",
                last=len(wanted) - 1,
            )
            return [code.located(_headline(strays[0])), called, _returned(strays[0]), should]
        got, margin = (np.bincount(results, minlength=len(wanted)) / DRAWS).tolist(), CHANCE_MARGIN
    if _alike(got, wanted, margin):
        return (
            [code.located(tr("The function changed its input. Work on a copy.")), called]
            if code.mutated is not None
            else []
        )
    with np.errstate(all="ignore"):
        advice = [tr(s.advice) for s in exercise.slips if _alike(got, s.gives(*case), margin)]
    returned = (
        tr("Share of {draws:,} calls: {got}", draws=DRAWS, got=_shown(got))
        if exercise.random
        else _returned(got)
    )
    return [
        code.located(_headline(got)),
        called,
        returned,
        tr("Expected: {wanted}", wanted=_shown(wanted)),
        *advice[:1],
    ]


def _headline(got: object) -> str:
    if got is None:
        return tr("The function returns nothing yet. Give the answer back with return.")
    return tr("The answer is not right for this input.")


def _returned(got: object) -> str:
    return tr("Returned: {got}", got=_shown(got))


def _alike(got: Any, wanted: Any, margin: float) -> bool:
    numbers = got if isinstance(got, list) else [got]
    if not all(type(number) in (int, float) for number in numbers) or np.shape(got) != np.shape(
        wanted
    ):
        return False
    return bool(
        np.allclose(np.array(got, dtype=float), wanted, rtol=0, atol=margin, equal_nan=True)
    )


def _shown(value: Any) -> str:
    if isinstance(value, list | np.ndarray):
        return shorten("[" + ", ".join(map(_shown, value)) + "]", 120)
    return (
        repr(float(f"{value:.6g}"))
        if isinstance(value, float)
        else shorten(repr(value) if isinstance(value, bool) else value)
    )
