"""Proving a lesson folder: every goal starts unmet and is met by its solution, and so on."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import Localized, tr
from rltui.common.text import shorten
from rltui.common.work import Work, part_of
from rltui.course import marking, prose
from rltui.course.exercises import EXERCISES
from rltui.course.folder import folder_of, lesson_files, misnamed_lessons
from rltui.course.identity import course_id
from rltui.course.lesson import (
    Condition,
    Lesson,
    Prediction,
    Range,
    Step,
    Wanted,
    load_lesson,
    step_place,
    texts_of,
)
from rltui.course.session import Phase, Session
from rltui.labs import lab_class
from rltui.labs.scenes import open_scene
from rltui.labs.settings import settings_of


@dataclass
class Findings:
    lessons: int = 0
    steps: int = 0
    predictions: int = 0
    challenges: int = 0
    problems: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    """What had to be assumed to read the scenes. Learners aren't told, so the teacher must be."""


def load_all(place: Path) -> list[Lesson]:
    """Every lesson there, or the first fault in one's form."""
    lessons: list[Lesson] = []
    course_id(folder_of(place))
    for path in lesson_files(place):
        lessons.append(_loaded(path, lessons))
    return lessons


def check(place: Path) -> Work[Findings]:
    findings, seen = Findings(), list[Lesson]()
    paths = lesson_files(place)
    try:
        course_id(folder_of(place))
    except InputError as error:
        findings.problems.append(str(error))
    for path in misnamed_lessons(place):
        mend = tr("This lesson is passed over. End its name in .toml, without .txt.")
        findings.problems.append(f"{path}: {mend}")
    for turn, path in enumerate(paths):
        try:
            seen.append(lesson := _loaded(path, seen))
        except InputError as error:
            findings.problems.append(str(error))
            continue
        findings.lessons += not lesson.challenge
        findings.steps += len(lesson.step)
        findings.predictions += sum(step.predict is not None for step in lesson.step)
        findings.challenges += sum(step.challenge is not None for step in lesson.step)
        problems = yield from part_of(_prove(lesson, path.parent), turn, len(paths))
        findings.problems += [f"{path}: {problem}" for problem in problems]
        findings.notices += [f"{path}: {notice}" for notice in _assumed(lesson, path.parent)]
    return findings


def _loaded(path: Path, others: list[Lesson]) -> Lesson:
    lesson = load_lesson(path)
    with at(path):
        if lesson.id in [other.id for other in others]:
            raise InputError(
                tr("Another lesson has the id “{id}”. Give each its own.", id=shorten(lesson.id))
            )
        if lesson.exercise:
            _known(tr("exercise"), [lesson.exercise], EXERCISES)
        Session(lesson, path.parent).lab.close()
    return lesson


def _assumed(lesson: Lesson, folder: Path) -> Iterator[str]:
    parts: list[Lesson | Step] = [lesson, *lesson.step]
    names = dict.fromkeys(part.scene for part in parts if part.scene)
    for name in names:
        with suppress(InputError):  # it is among the problems
            scene = open_scene(lab_class(lesson.lab), name, folder)
            notices = [*scene.notices, *scene.settings.notices()] if scene.is_own else []
            yield from (f"{name}: {notice}" for notice in notices)


def _prove(lesson: Lesson, folder: Path) -> Work[list[str]]:
    problems: list[str] = []
    session = Session(lesson, folder)
    with closing(session.lab):
        for index, step in enumerate(lesson.step):
            try:
                yield from _prove_step(session, index)
                for varied in step.predict.vary if step.predict else ():
                    again = Session(lesson, folder, varied)
                    with at("vary"), closing(again.lab):
                        yield from _prove_step(again, index)
            except InputError as error:
                problem, session.phase = str(error), Phase.BUSY  # the next step starts clean
                # A fault in one step breaks the replay of those after it. Once is enough.
                if not any(known.endswith(problem) for known in problems):
                    problems.append(f"{step_place(step.id)}: {problem}")
    return problems


def _prove_step(session: Session, index: int) -> Work[None]:
    yield from session.enter(index, scripted=True)
    step, lab = session.step, session.lab
    hidden = [*(step.hide or ()), *(step.predict.hide if step.predict else ())]
    _known(tr("part"), [*hidden, *([step.point] if step.point else [])], lab.parts)
    _known(tr("action"), step.allow, lab.members("action"))
    _known(tr("setting"), step.knobs, settings_of(lab.settings_type))
    _have_values(session, [step.text, *step.hints])
    if step.predict:
        yield from _prove_prediction(session)
    elif step.goal:
        yield from _prove_goal(session)
    _have_values(session, [step.then])
    for text in texts_of(step):
        session.passage(text)
        _no_eaten_backslash(text)


def _prove_goal(session: Session) -> Work[None]:
    step, read = session.step, session.lab.read
    challenge = step.challenge
    tiers = [step.goal, *(challenge.stars if challenge else ())]
    others = [challenge.ends, *(miss.when for miss in challenge.misses)] if challenge else []
    for reference, wanted in [pair for condition in tiers + others for pair in condition.items()]:
        if isinstance(read(reference), int | float) and isinstance(wanted, str):
            raise InputError(
                tr(
                    "{fact} is a number. Write a number, or a range such as {{ min = 2 }}.",
                    fact=shorten(reference),
                )
            )
    for easier, harder in pairwise(tiers):
        if harder and all(_implies(easier.get(name), wanted) for name, wanted in harder.items()):
            raise InputError(tr("Each star must ask for more than the one before it."))
    if session.judged_on_request:
        yield from session.submit()
    session.notice()
    if session.phase is Phase.DONE:
        facts = ", ".join(f"{name} = {prose.show(read(name))}" for name in step.goal)
        raise InputError(
            tr(
                "The goal is met before the learner does anything ({facts}). Ask for more.",
                facts=shorten(facts, 80),
            )
        )
    yield from session.show_me()
    aims = (tr("the goal"), tr("the second star"), tr("the third star"))
    for tier, aim in zip(tiers, aims, strict=False):
        _met(tier, aim, session)
    _met(challenge.ends if challenge else {}, tr("the challenge's end"), session)
    if challenge and challenge.score and session.score is None:
        raise InputError(tr("The score must be a fact that is a number."))
    prose.show(session.score, challenge.format if challenge else "")


def _implies(one: Wanted | None, other: Wanted) -> bool:
    if isinstance(one, Range) and isinstance(other, Range):
        return other.min <= one.min and one.max <= other.max
    return one == other


def _met(condition: Condition, aim: str, session: Session) -> None:
    for reference, wanted in condition.items():
        if not marking.matches(value := session.lab.read(reference), wanted):
            raise InputError(
                tr(
                    "After the solution, {fact} is {value}, which misses {aim}. Mend one of them.",
                    aim=aim,
                    fact=shorten(reference),
                    value=shorten(prose.show(value)),
                )
            )


def _prove_prediction(session: Session) -> Work[None]:
    prediction = session.step.predict
    assert prediction is not None
    for mistake in prediction.mistakes:
        if (session.lab.read(mistake.fact) if mistake.fact else mistake.when) is None:
            raise InputError(tr("Give each mistake a fact that has a value, or when = …."))
        if mistake.when is not None and not _could_be_given(mistake.when, prediction):
            raise InputError(
                tr(
                    "Nobody can answer “{when}” here. Write a number without quotes, or for an "
                    "arrow one of up, down, left, right.",
                    when=shorten(mistake.when),
                )
            )
    yield from session.answer(None)
    assert session.verdict is not None
    prose.show(session.verdict.truth, prediction.format)
    if any(
        marking.matches(session.verdict.truth, wrong, prediction.within)
        for wrong in session.wrong_answers
    ):
        raise InputError(
            tr("A listed mistake gives the right answer. Change the numbers, or narrow “within”.")
        )


def _could_be_given(wrong: Wanted, prediction: Prediction) -> bool:
    if prediction.kind == "arrow":
        return wrong in ("up", "down", "left", "right")
    return prediction.kind == "choice" or not isinstance(wrong, str | bool)


def _versions(text: Localized) -> Iterable[str]:
    return text.values() if isinstance(text, dict) else [text]


def _no_eaten_backslash(text: Localized) -> None:
    """Between double quotes, TOML reads \\beta as a backspace and “eta”."""
    letters = dict(zip("\b\f\r\t", "bfrt", strict=True))
    for version in _versions(text):
        if found := re.search(r"([\x08\f\r]|\t(?=heta|au\b|imes|ext))([a-z]+)", version):
            raise InputError(
                tr(
                    "Double quotes eat the backslash of “{word}”. Put the text between ''' quotes.",
                    word="\\" + letters[found[1]] + shorten(found[2]),
                )
            )


def _have_values(session: Session, texts: Iterable[Localized]) -> None:
    for text in texts:
        for reference in {name for each in _versions(text) for name in prose.placeholders(each)}:
            if session.lab.read(reference) is None:
                raise InputError(
                    tr(
                        "{fact} has no value yet at this point. Use it later.",
                        fact=shorten(reference),
                    )
                )


def _known(kind: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in names:
        if name not in known:
            raise unknown(kind, name, known)
