"""One learner in one lesson. The screen and `rltui check` both drive this."""

import math
import random
from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from rltui.common.errors import InputError
from rltui.common.language import LANGUAGES, Localized, localized, speaking
from rltui.common.work import PAUSE, Work
from rltui.course import marking, prose
from rltui.course.lesson import Action, Lesson, Prediction, Range, Step, Wanted
from rltui.course.marking import Answer, Verdict
from rltui.labs import lab_class
from rltui.labs.scenes import load_scene
from rltui.labs.seeds import checked_seed, new_seed
from rltui.labs.settings import Settings

Passage = dict[str, list[prose.Paragraph]]
"""Text in every language, with the lab's numbers as they were when it was said."""


class Phase(Enum):
    BUSY = auto()
    READING = auto()
    WORKING = auto()
    ASKING = auto()
    DONE = auto()


class Session:
    def __init__(
        self, lesson: Lesson, folder: Path, varied: Mapping[str, Any] | None = None
    ) -> None:
        self.lesson, self._folder = lesson, folder
        self._kind = lab_class(lesson.lab)
        self.lab = self._kind(self._settings_for(lesson.step[0]), checked_seed(lesson.seed))
        self.varied, self._settings_at_entry = varied or {}, self.lab.settings
        self.judgements = 0
        """How many times a challenge has been judged."""
        self._scripted_revision = self._scripted_seed = -1
        self._go_to(0)

    def _go_to(self, index: int) -> None:
        self.index, self.phase = index, Phase.BUSY
        self.text = self.after = self.reply = self.passage("")
        self.hints: list[Passage] = []
        self.choices: list[Passage] = []
        self.order: list[int] = []
        """The choices' positions in the file, in the order in which they are offered."""
        self.moves: list[Action] = []
        """What the learner has done in this step, written as a solution is."""
        self.moved_on = False
        """Whether the learner has played on from the moment that the text describes."""
        self.hints_shown = self.stars = 0
        self.verdict: Verdict | None = None
        self.score: float | None = None
        self.helped = self.hint_is_news = False
        self.wrong_answers: list[Wanted] = []
        self.missed_at: int | None = None
        """The lab's revision when a challenge was last judged a miss."""

    @property
    def step(self) -> Step:
        return self.lesson.step[self.index]

    @property
    def hidden(self) -> set[str]:
        so_far = reversed(self.lesson.step[: self.index + 1])
        hidden = set(next((step.hide for step in so_far if step.hide is not None), ()))
        if self.step.predict and self.phase is not Phase.DONE:
            hidden |= set(self.step.predict.hide)
        return hidden

    @property
    def has_predictions_left(self) -> bool:
        first = self.index + 1 if self.phase is Phase.DONE else self.index
        return any(step.predict for step in self.lesson.step[first:])

    @property
    def allowed(self) -> set[str]:
        """The actions taught so far. None during set-up, or while a prediction is open."""
        if self.phase in (Phase.BUSY, Phase.ASKING):
            return set()
        taught = {"look"}
        judged = self.phase is Phase.DONE or self.missed_at is not None
        if judged and self.step.challenge and not self.judged_on_request:
            return taught
        for step in self.lesson.step[: self.index + 1]:
            taught |= {action["do"] for action in step.solution} | set(step.allow)
        taught = {self.lab.stand_ins.get(name, name) for name in taught}
        taught |= {needed for name, needed in self.lab.mode.needs.items() if name in taught}
        return taught - {"set"} | ({"set"} if self.knobs else set())

    def would_outdate_text(self, action: str) -> bool:
        """Whether the text describes the lab as it stands, and this action would change that."""
        if self.phase is not Phase.DONE and (self.phase is not Phase.READING or self._invites_play):
            return False
        return action != "look" or any(each["do"] == "look" for each in self.step.solution)

    @property
    def _invites_play(self) -> bool:
        """Whether a step that is only read hands out keys or knobs. Its facts then stay live."""
        return self.phase is Phase.READING and bool(self.step.allow or self.step.knobs)

    @property
    def changes(self) -> dict[str, Any]:
        """The settings that the learner has changed in this step."""
        settings: Settings = self.lab.settings
        return settings.differences(self._settings_at_entry)

    @property
    def has_unjudged_edits(self) -> bool:
        """Whether the learner has built something in an editor, and got nothing for it yet."""
        judged = self.phase is Phase.DONE and not self.moved_on
        if judged or self.phase is Phase.BUSY:
            return False
        settings: Settings = self.lab.settings
        return settings.edited_since(self._settings_at_entry)

    @property
    def knobs(self) -> list[str]:
        turned = (key for a in self.step.solution if a["do"] == "set" for key in a if key != "do")
        return list(dict.fromkeys((*self.step.knobs, *turned)))

    @property
    def ran_out(self) -> bool:
        """Whether the learner's game ended short of the goal, with no setting to turn."""
        played = self.phase is Phase.WORKING and self.lab.revision != self._entered_at
        return played and self.lab.finished() and not (self.knobs or self.step.challenge)

    @property
    def judged_on_request(self) -> bool:
        return self.step.challenge is not None and not self.step.challenge.ends

    @property
    def left_to_play(self) -> int | None:
        """How far off the judging is, in a challenge that ends when one count is reached."""
        match [*self.step.challenge.ends.items()] if self.step.challenge else []:
            case [(fact, Range(min=least))] if math.isfinite(least):
                with suppress(InputError):  # `notice` says so, if there is no such fact
                    if isinstance(count := self.lab.read(fact), int):
                        return max(math.ceil(least) - count, 0)
        return None

    @property
    def can_improve(self) -> bool:
        """Whether a challenge is won, with stars still to be had by going on."""
        won = self.phase is Phase.DONE and self.judged_on_request and not self.helped
        return won and self.stars < 3

    @property
    def has_more_hints(self) -> bool:
        return self.hints_shown < len(self.hints)

    def next_hint(self) -> None:
        self.hints_shown += 1
        self.hint_is_news = True

    def note_move(self, name: str, arguments: Mapping[str, Any]) -> None:
        self.moved_on |= self.would_outdate_text(name)
        move = {"do": name, "times": 1, **arguments}
        if self.moves and self.moves[-1] | {"times": move["times"]} == move:
            self.moves[-1]["times"] += move["times"]
        else:
            self.moves.append(move)

    def passage(self, text: Localized) -> Passage:
        said = {}
        for code in LANGUAGES:
            with speaking(code):
                said[code] = prose.render(localized(text), self.lab.read)
        return said

    def enter(self, index: int, *, scripted: bool = False) -> Work[None]:
        """Set the lab as the author meant this step to find it.

        Only a step marked `keep` carries on from the learner's own game. Any other replays the
        solutions before it, so that its text is true whatever was pressed on the way.
        """
        step = self.lesson.step[index]
        onward = index == self.index + 1 and self.phase in (Phase.READING, Phase.DONE)
        on_script = self.lab.revision == self._scripted_revision
        carry_on = onward and not step.starts_afresh and (on_script or step.keep)
        kept = self._knobs_to_keep() if index == self.index and not scripted else {}
        self._go_to(index)
        if not carry_on:
            yield from self._replay_up_to(index, reshuffle=not scripted)
        yield from self._set_up(step)
        self._scripted_revision = self.lab.revision if on_script or not carry_on else -1
        self._entered_at, self._settings_at_entry = self.lab.revision, self.lab.settings
        if kept:
            yield from self.lab.start("set", **kept)
        self.text = self.passage(step.text)
        self.hints = [self.passage(hint) for hint in step.hints]
        self.choices = [self.passage(c.text) for c in step.predict.choices] if step.predict else []
        self.order = list(range(len(self.choices)))
        if self.lesson.shuffle and not (step.predict and step.predict.in_order):
            random.shuffle(self.order)
        self.phase = Phase.ASKING if step.predict else Phase.WORKING if step.goal else Phase.READING

    def _knobs_to_keep(self) -> dict[str, Any]:
        """A challenge that ends by itself is tried again and again, each time from the last."""
        if not (self.step.challenge and self.step.challenge.ends) or self.helped:
            return {}
        return {name: value for name, value in self.changes.items() if name in self.knobs}

    def notice(self) -> None:
        """Look at the lab: the goal may have been met."""
        challenge = self.step.challenge
        if self._invites_play:
            self.text = self.passage(self.step.text)
        if self.phase is not Phase.WORKING or self.missed_at == self.lab.revision:
            return
        if challenge is None:
            if marking.holds(self.step.goal, self.lab.read):
                self._finish()
        elif challenge.ends and marking.holds(challenge.ends, self.lab.read):
            self._award()

    def typed_answer(self, text: str) -> float:
        prediction = self.step.predict
        assert prediction is not None
        foreseen = [wrong for wrong, _ in self._foreseen(prediction)]
        return marking.typed_number(text, prediction, self.lab.is_chance(prediction.fact), foreseen)

    def _foreseen(self, prediction: Prediction) -> list[tuple[Wanted, Localized]]:
        return marking.wrong_answers(prediction, self.lab.read, varied=bool(self.varied))

    def answer(self, given: Answer) -> Work[None]:
        prediction = self.step.predict
        assert prediction is not None
        foreseen = self._foreseen(prediction)
        self.wrong_answers, self.phase = [wrong for wrong, _ in foreseen], Phase.BUSY
        yield from self._script(prediction.run)
        truth = marking.truth_of(prediction, self.lab.read)
        self.verdict = marking.mark(prediction, given, truth, foreseen)
        self.reply = self.passage(self.verdict.reply)
        self._finish()

    def submit(self) -> Work[None]:
        """Have a challenge judged."""
        assert self.step.challenge is not None
        self.phase = Phase.BUSY
        try:
            yield from self._do(self.step.challenge.judge)
        finally:
            self.phase = Phase.WORKING
        self._award()

    def show_me(self) -> Work[None]:
        """Play the solution from the step's start. It yields between the solution's moves."""
        if self.step.predict:
            yield from self.answer(None)
            return
        if self.lab.revision != self._scripted_revision or self.lab.seed != self._scripted_seed:
            yield from self.enter(self.index, scripted=True)
        self.phase, self.helped = Phase.BUSY, True
        yield from self._script(self.step.playthrough, pause=True)
        self.phase = Phase.WORKING
        if self.step.challenge:
            self._award()
        self.notice()

    def _award(self) -> None:
        challenge, read = self.step.challenge, self.lab.read
        assert challenge is not None
        self.hint_is_news = self.moved_on = False
        self.judgements += 1
        tiers = [marking.holds(tier, read) for tier in (self.step.goal, *challenge.stars)]
        self.stars = [*tiers, False].index(False)
        if self.stars:
            score = read(challenge.score) if challenge.score else None
            self.score = float(score) if isinstance(score, int | float) else None
            self.reply = self.passage("")
            self._finish()
        else:
            fitting = (miss.reply for miss in challenge.misses if marking.holds(miss.when, read))
            self.reply, self.missed_at = self.passage(next(fitting, "")), self.lab.revision

    def _finish(self) -> None:
        self.after, self.phase = self.passage(self.step.then), Phase.DONE

    def _settings_for(self, step: Step) -> Any:
        scene = load_scene(self._kind, step.scene or self.lesson.scene, self._folder)
        shared = {} if step.scene else self.lesson.settings
        return scene.changed(shared | step.settings)

    def _replay_up_to(self, index: int, reshuffle: bool) -> Work[None]:
        steps = self.lesson.step
        first = max((i for i in range(index + 1) if steps[i].starts_afresh), default=0)
        seed, challenge = steps[first].seed, steps[index].challenge
        seed = self._scripted_seed = self.lesson.seed if seed is None else seed
        if reshuffle and challenge and challenge.reshuffle:
            seed = new_seed()
        self.lab.begin(
            self._settings_for(steps[first]).changed(self.varied),
            checked_seed(seed),
        )
        for step in steps[first:index]:
            yield from self._set_up(step)
            yield from self._do(step.playthrough)

    def _set_up(self, step: Step) -> Work[None]:
        if step.mode:
            yield from self.lab.start("show", mode=step.mode)
        yield from self._do(step.setup)

    def _script(self, actions: Iterable[Action], pause: bool = False) -> Work[None]:
        on_script = self.lab.revision == self._scripted_revision
        for action in actions:
            yield from self._do([action])
            if pause:
                yield PAUSE
        self._scripted_revision = self.lab.revision if on_script else -1

    def _do(self, actions: Iterable[Action]) -> Work[None]:
        for action in actions:
            yield from self.lab.start(
                action["do"], **{k: v for k, v in action.items() if k != "do"}
            )
