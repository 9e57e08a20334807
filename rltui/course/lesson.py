"""The shape of a lesson file. A lesson is data: reading or running one never runs its code."""

from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from rltui.common.errors import InputError, at
from rltui.common.files import read_toml
from rltui.common.forms import Form, check_languages, filled_in
from rltui.common.language import Localized, tr
from rltui.common.text import shorten
from rltui.course.folder import default_id

MOST_STEPS = 200
MOST_HINTS = 3
Action = dict[str, Any]
F = TypeVar("F", bound=Form)


class Range(Form, frozen=True):
    min: float = float("-inf")
    max: float = float("inf")


Wanted = bool | float | str | Range
Condition = dict[str, Wanted]


class AnswerChoice(Form, frozen=True):
    text: Localized
    when: Wanted | None = None
    """With a `fact`: the value that makes this choice the right one."""
    right: bool = False
    """Without a `fact`: a question about a concept has its answer keyed."""
    reply: Localized = ""


class Mistake(Form, frozen=True):
    reply: Localized
    fact: str = ""
    when: Wanted | None = None


class Prediction(Form, frozen=True):
    fact: str = ""
    run: tuple[Action, ...] = ()
    arrow: bool = False
    within: float = 0.005
    format: str = ".3g"
    hide: tuple[str, ...] = ()
    choices: tuple[AnswerChoice, ...] = ()
    in_order: bool = False
    """For choices that stand for numbered things: no shuffle then parts them from their keys."""
    mistakes: tuple[Mistake, ...] = ()
    vary: tuple[dict[str, Any], ...] = ()
    """Other settings to ask with when the question comes back for review."""

    @property
    def kind(self) -> Literal["number", "choice", "arrow"]:
        return "choice" if self.choices else "arrow" if self.arrow else "number"


class Miss(Form, frozen=True):
    reply: Localized
    when: Condition = {}


class Challenge(Form, frozen=True):
    judge: tuple[Action, ...] = ()
    ends: Condition = {}
    stars: tuple[Condition, ...] = ()
    misses: tuple[Miss, ...] = ()
    score: str = ""
    format: str = ""
    better: str = "lower"
    reshuffle: bool = False

    @property
    def sign(self) -> int:
        """Turns a score into a merit, of which more is better."""
        return 1 if self.better == "higher" else -1


class Step(Form, frozen=True):
    id: str
    text: Localized
    then: Localized = ""
    fresh: bool = False
    scene: str = ""
    settings: dict[str, Any] = {}
    seed: int | None = None
    keep: bool = False
    mode: str = ""
    setup: tuple[Action, ...] = ()
    hide: tuple[str, ...] | None = None
    point: str = ""
    allow: tuple[str, ...] = ()
    knobs: tuple[str, ...] = ()
    goal: Condition = {}
    solution: tuple[Action, ...] = ()
    hints: tuple[Localized, ...] = ()
    predict: Prediction | None = None
    challenge: Challenge | None = None

    @property
    def starts_afresh(self) -> bool:
        return self.fresh or bool(self.scene or self.settings) or self.seed is not None

    @property
    def playthrough(self) -> tuple[Action, ...]:
        """What takes the lab from this step's start to its end."""
        judge = self.challenge.judge if self.challenge else ()
        return (*(self.predict.run if self.predict else ()), *self.solution, *judge)


class Lesson(Form, frozen=True):
    id: str
    title: Localized
    lab: str
    step: tuple[Step, ...]
    chapter: Localized = ""
    about: Localized = ""
    minutes: int = 5
    challenge: bool = False
    scene: str = ""
    settings: dict[str, Any] = {}
    seed: int = 0
    shuffle: bool = False
    """Whether the choices of its questions come in a random order."""
    remember: tuple[Localized, ...] = ()
    exercise: str = ""

    @property
    def tasks(self) -> list[Step]:
        """The steps that must be done: those that ask something, or all if none does."""
        return [step for step in self.step if step.goal or step.predict] or list(self.step)


def load_lesson(path: Path) -> Lesson:
    with at(path):
        data = {"id": default_id(path)} | read_toml(path)
        lesson = _convert(data | {"step": []}, Lesson)
        tables = data.get("step")
        if not isinstance(tables, list) or not 1 <= len(tables) <= MOST_STEPS:
            raise InputError(
                tr("A lesson needs from 1 to {most} [[step]] tables.", most=MOST_STEPS)
            )
        steps = []
        for number, table in enumerate(tables, 1):
            name = table.get("id", number) if isinstance(table, dict) else number
            with at(step_place(name)):
                steps.append(_convert(table, Step))
                _check_step(steps[-1], steps[:-1])
        return msgspec.structs.replace(lesson, step=tuple(steps))


def step_place(name: object) -> str:
    return tr("step “{name}”", name=shorten(name))


def texts_of(part: object) -> list[Localized]:
    """Every piece of prose in a lesson, or in any part of one."""
    if isinstance(part, tuple):
        return [text for item in part for text in texts_of(item)]
    found: list[Localized] = []
    for name in part.__struct_fields__ if isinstance(part, Form) else ():
        value = getattr(part, name)
        if name in ("text", "then", "reply", "title", "chapter", "about"):
            found += [value] if value else []
        else:
            found += value if name in ("hints", "remember") else texts_of(value)
    return found


def _convert(table: object, kind: type[F]) -> F:
    inner: dict[str, type[Form]] = {
        "predict": Prediction,
        "choices": AnswerChoice,
        "mistakes": Mistake,
        "challenge": Challenge,
        "misses": Miss,
    }
    converted = filled_in(table, kind, lambda key: inner.get(key, Range))
    check_languages(*texts_of(converted))
    return converted


def _check_step(step: Step, earlier: list[Step]) -> None:
    predict = step.predict
    keyed = sum(choice.right for choice in predict.choices) if predict else 0
    rules = [
        (step.id in [e.id for e in earlier], tr("Another step has this id. Give each its own.")),
        (step.goal and not step.solution, tr("Add a solution: the actions that meet the goal.")),
        ((step.solution or step.challenge) and not step.goal, tr("Add a goal.")),
        (step.goal and predict, tr("Give a step a goal or a prediction, not both.")),
        (
            step.challenge and step.challenge.better not in ("lower", "higher"),
            "challenge.better: " + tr("Write lower or higher."),
        ),
        (len(step.hints) > MOST_HINTS, tr("Give at most three hints.")),
        (
            step.challenge and len(step.challenge.stars) > 2,
            tr("The goal is one star; list at most two more."),
        ),
        (
            predict and not predict.fact and keyed != 1,
            tr("Give the prediction a fact, or mark exactly one choice right = true."),
        ),
        (
            predict and predict.fact and keyed,
            tr("The fact decides the answer. Use when = … instead of right = true."),
        ),
        (predict and len(predict.choices) > 9, tr("Give at most nine choices.")),
        (
            not all(
                isinstance(action.get("do"), str) for action in (*step.setup, *step.playthrough)
            ),
            tr('Name each action, as in { do = "step" }.'),
        ),
    ]
    for broken, mend in rules:
        if broken:
            raise InputError(mend)
