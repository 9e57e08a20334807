"""Checking the learner's answer to a coding exercise."""

import itertools
import pickle
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.course import comparing
from rltui.course.exercise import Exercise, Reference, cases_of
from rltui.course.exercise_files import shown_path
from rltui.course.exercise_inputs import Case
from rltui.course.exercises import EXERCISES
from rltui.labs.usercode import UserCode, UserCodeError

FEW_DRAWS, MANY_DRAWS, MOST_DRAWS = 60, 2000, 32_000
"""Calls for a random input, for a chosen one, and for one that stays in doubt."""
MISFITS = 0.05
"""A mistake is named if it explains all but this share of the answers."""


class Grade(NamedTuple):
    passed: bool
    lines: list[str]


def grade(name: str, path: Path) -> Work[Grade]:
    """The cases come smallest first, so the first that fails is the one to show."""
    try:
        code = UserCode(path, name, shown_path(path))
    except InputError as error:
        return Grade(False, [str(error)])
    exercise = EXERCISES[name]
    marker = (_DrawMarker if exercise.random else _Marker)(exercise, code)
    try:
        cases = yield from cases_of(exercise)
        lines = yield from marker.first_failure(cases)
    finally:
        code.close()
    verdict = lines or [tr("All {count} cases pass.", count=len(cases))]
    return Grade(not lines, verdict + ([code.printed] if code.printed else []))


class _Marker:
    """Marks a function that has one right answer for each input."""

    def __init__(self, exercise: Exercise, code: UserCode) -> None:
        self.exercise, self.code, self.load = exercise, code, code.fresh(seed=0)

    def first_failure(self, cases: Sequence[Case]) -> Work[list[str]]:
        raised: list[str] = []
        try:
            results = yield from self.code.call(self.load, cases)
        except UserCodeError as error:
            results = error.results or []
            raised = self.raised(error, cases[min(len(results), len(cases) - 1)])
        answers = list(zip(cases, results, strict=False))
        for case, got in answers:
            if not self._gives(self.exercise.expected, case, got):
                advice = yield from self._mistake_behind(case, got, answers)
                return self._wrong_answer(case, got) + advice
            yield None
        mutated = self.code.mutated
        return raised or ([] if mutated is None else self.changed(cases[mutated]))

    def raised(self, error: UserCodeError, case: Case) -> list[str]:
        if error.results is None:
            return [str(error)]
        return [str(error), self.called(case), *self._advice_on(error.detail)]

    def changed(self, case: Case) -> list[str]:
        problem = tr("The function changed its input. Work on a copy.")
        return [self.code.located(problem), self.called(case)]

    def called(self, case: Case) -> str:
        given = zip(self.exercise.parameters.split(", "), case, strict=True)
        return tr("Input: {arguments}", arguments=", ".join(f"{k}={v}" for k, v in given))

    def opening(self, case: Case, got: object) -> list[str]:
        headline = (
            tr("The function returns nothing yet. Give the answer back with return.")
            if got is None
            else tr("The answer is not right for this input.")
        )
        return [self.code.located(headline), self.called(case)]

    def _advice_on(self, text: str) -> list[str]:
        return [
            tr(each.advice)
            for each in self.exercise.mistakes
            if any(sign in text for sign in each.signs)
        ]

    def _gives(self, reference: Reference, case: Case, got: object) -> bool:
        with np.errstate(all="ignore"):
            return comparing.alike(got, reference(*case), self.exercise.margin(*case))

    def _wrong_answer(self, case: Case, got: object) -> list[str]:
        wanted = self.exercise.expected(*case)
        returned, expected = comparing.told_apart(got, wanted)
        if got is not None and not comparing.has_shape_of(got, wanted):
            expected = (
                tr("a list of numbers, {wanted}", wanted=expected)
                if np.ndim(wanted)
                else tr("one number, {wanted}", wanted=expected)
            )
        return [
            *self.opening(case, got),
            tr("Returned: {got}", got=returned),
            tr("Expected: {wanted}", wanted=expected),
        ]

    def _mistake_behind(
        self, case: Case, got: object, answers: Sequence[tuple[Case, Any]]
    ) -> Work[list[str]]:
        """On one small input, different mistakes often give the same. The other answers decide."""
        for mistake in self.exercise.mistakes:
            if mistake.gives and self._gives(mistake.gives, case, got):
                misfits = 0
                for answer in answers:
                    misfits += not self._gives(mistake.gives, *answer)
                    yield None
                if misfits <= MISFITS * len(answers):
                    return [tr(mistake.advice)]
        return self._advice_on(comparing.shown(got))


class _DrawMarker(_Marker):
    """Marks a function that draws a position, by how often it draws each."""

    def __init__(self, exercise: Exercise, code: UserCode) -> None:
        super().__init__(exercise, code)
        self.seeds = itertools.count()

    def first_failure(self, cases: Sequence[Case]) -> Work[list[str]]:
        for number, case in enumerate(cases):
            try:
                if lines := (yield from self._failure(case)):
                    return lines
            except UserCodeError as error:
                return self.raised(error, case)
            yield number / len(cases)
        return []

    def _failure(self, case: Case) -> Work[list[str]]:
        """It goes on drawing for as long as luck might be to blame."""
        chances, drawn = self.exercise.expected(*case), list[Any]()
        batch = MANY_DRAWS if case in self.exercise.chosen else FEW_DRAWS
        while True:
            drawn += yield from self._draws(case, batch)
            if strays := _strays(drawn[-batch:], len(chances)):
                return self._not_a_position(case, strays[0], len(chances))
            if self.code.mutated is not None:
                return self.changed(case)
            surprise = comparing.surprise(drawn, chances)
            if surprise > comparing.CERTAIN and len(drawn) >= MANY_DRAWS:
                return (yield from self._wrong_shares(case, drawn))
            if surprise < comparing.SUSPECT or len(drawn) >= MOST_DRAWS:
                return []
            batch = min(len(drawn), MANY_DRAWS)

    def _draws(self, case: Case, count: int) -> Work[list[Any]]:
        frozen = pickle.dumps(case)
        copies = [pickle.loads(frozen) for _ in range(count)]  # far quicker than deepcopy
        return self.code.call(self.load, copies, next(self.seeds), rng=True)

    def _not_a_position(self, case: Case, got: object, positions: int) -> list[str]:
        wanted = tr("a position (an int) from 0 to {last}", last=positions - 1)
        is_a_mean = type(got) is float and got in case[0]
        return [
            *self.opening(case, got),
            tr("Returned: {got}", got=comparing.shown(got)),
            tr("Expected: {wanted}", wanted=wanted),
            *([tr("Return where the mean is in the list, not the mean.")] if is_a_mean else []),
        ]

    def _wrong_shares(self, case: Case, drawn: list[int]) -> Work[list[str]]:
        chances = self.exercise.expected(*case)
        got, wanted = comparing.told_apart(comparing.shares(drawn, len(chances)), chances)
        lines = [
            *self.opening(case, drawn),
            tr("Share of {draws:,} calls: {got}", draws=len(drawn), got=got),
            tr("Expected: {wanted}", wanted=wanted),
        ]
        with suppress(UserCodeError):  # that is for after this failure is mended
            telling = self.exercise.chosen[-1]
            there = yield from self._draws(telling, MANY_DRAWS)
            if not _strays(there, len(telling[0])):
                lines += [
                    tr(mistake.advice)
                    for mistake in self.exercise.mistakes
                    if mistake.gives
                    and comparing.surprise(drawn, mistake.gives(*case)) < comparing.CERTAIN
                    and comparing.surprise(there, mistake.gives(*telling)) < comparing.CERTAIN
                ][:1]
        return lines


def _strays(drawn: Sequence[object], positions: int) -> list[object]:
    return [each for each in drawn if type(each) is not int or not 0 <= each < positions]
