"""Writes what happens in a session into the learner's record."""

from rltui.course.outline import Outline
from rltui.course.record import CourseRecord, Try
from rltui.course.session import Session


class Scorekeeper:
    def __init__(self, record: CourseRecord, outline: Outline, session: Session) -> None:
        self._record, self._outline, self._session = record, outline, session
        self._judgements = 0
        self.reviewing = False
        """Whether the next answer may clear a miss. Just one: after it, the right one shows."""
        self.overruled = False
        """Whether an earlier miss stands in place of the latest answer."""

    @property
    def solution_seen(self) -> bool:
        return self._record.was_shown(self._outline.id, self._session.step.id)

    @property
    def best(self) -> float | None:
        """The best score so far, if this step is a challenge."""
        challenge, merit = self._session.step.challenge, self._record.best(self._outline.id)
        return challenge.sign * merit if challenge and merit is not None else None

    def hint_taken(self) -> None:
        self._record.took_hints(self._outline.id, self._session.step.id, self._session.hints_shown)

    def show_me_begun(self) -> None:
        """Noted at once, since half a solution is help too."""
        if self._session.step.challenge:
            self._record.saw_solution(self._outline.id, self._session.step.id)

    def note_any_judgement(self) -> None:
        session = self._session
        challenge, score = session.step.challenge, session.score
        if challenge and session.judgements > self._judgements and not session.helped:
            merit = None if score is None else challenge.sign * score
            self._record.judged(self._outline, self._this_try(session.stars), merit)
        self._judgements = session.judgements

    def step_done(self) -> None:
        session, lesson = self._session, self._outline.id
        if session.verdict:
            review, self.reviewing = self.reviewing, False
            self.overruled = not review and self._record.is_missed(lesson, session.step.id)
            self._record.predicted(lesson, self._this_try(session.verdict.right), review=review)
        elif session.step.challenge is None or session.helped:
            self._record.reached(lesson, self._this_try(1))

    def step_read(self) -> None:
        self._record.complete_step(self._outline.id, self._session.step.id)

    def end_lesson(self) -> int:
        """How many skipped steps keep it from being done. It resumes at the first of them."""
        record, lesson = self._record, self._outline.id
        skipped = [s.id for s in self._session.lesson.tasks if not record.is_done(lesson, s.id)]
        if skipped and not record.is_done(lesson):
            record.arrive(lesson, skipped[0])
            return len(skipped)
        record.complete(lesson)
        return 0

    def _this_try(self, score: int) -> Try:
        session, verdict = self._session, self._session.verdict
        # With the numbers that it was given for, so that it can be marked again.
        answer: dict[str, object]
        answer = {"given": verdict.given} if verdict else {"settings": session.changes}
        if session.step.challenge:
            answer["moves"] = session.moves
        numbers = {"seed": session.lab.seed, "varied": dict(session.varied)}
        shown = session.helped or (verdict is not None and verdict.given is None)
        return Try(session.step.id, int(score), {**answer, **numbers}, shown)
