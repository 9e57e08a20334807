"""What the lesson pane says at each moment of a step."""

from collections.abc import Callable
from functools import partial

from rltui.common.language import language, tr
from rltui.course.prose import Paragraph, show
from rltui.course.session import Passage, Phase, Session
from rltui.ui.drawing.lines import Block, Line, Span, inked, joined, stack, width_of, wrap

ARROW_CHOICES = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


def _line(paragraph: Paragraph) -> Line:
    return [Span(run.text, run.style.replace("bold", "accent")) for run in paragraph]


def paragraphs(passage: Passage, lead: Line = ()) -> list[Line]:
    first, *rest = [_line(paragraph) for paragraph in passage[language()]] or [[]]
    return [line for line in ([*lead, *first], *rest) if line]


def flow(lines: list[Line], width: int, room: int) -> Block:
    return stack(*(wrap(line, width) for line in lines), height=room)


def stars(count: int) -> Line:
    return [Span("★" * count, "gold"), Span("☆" * (3 - count), "faint")]


def prose(session: Session, best: str, width: int, room: int) -> Block:
    """With `room` to spare, the task stays above its hint or outcome."""
    task, news = paragraphs(session.text), _news(session, best)
    both = flow(task + news, width, room)
    if not news or (len(both) <= room and session.phase is not Phase.DONE):
        return both
    faded = flow([*(inked(line, "dim") for line in task), *news], width, room)
    return faded if len(faded) + 8 <= room else flow(news, width, room)


def _news(session: Session, best: str) -> list[Line]:
    if session.phase is Phase.DONE:
        return _outcome(session, best)
    if session.missed_at == session.lab.revision:
        return paragraphs(session.reply, [Span(tr("✗ Not yet."), "bad bold"), " "])
    if shown := session.hints_shown:
        lead = Span(tr("Hint {n}/{count}:", n=shown, count=len(session.hints)), "gold bold")
        return paragraphs(session.hints[shown - 1], [lead, " "])
    return []


def _outcome(session: Session, best: str) -> list[Line]:
    if session.verdict:
        reply = paragraphs(session.reply, [*_verdict(session), " "])
        return reply + paragraphs(session.after)
    lead: Line = [Span("✓ ", "good bold")]
    if session.step.challenge:
        won = [Span(tr("Shown, so no stars."), "dim")] if session.helped else stars(session.stars)
        lead = [*won, Span(f" {best} " if best else " ", "gold")]
    return paragraphs(session.after, lead)


def _verdict(session: Session) -> Line:
    verdict, prediction = session.verdict, session.step.predict
    assert verdict is not None
    assert prediction is not None
    if isinstance(verdict.truth, list):
        truth = " ".join(ARROW_CHOICES.get(str(move), str(move)) for move in verdict.truth)
    elif prediction.kind == "choice" and isinstance(verdict.truth, int):
        words = (run.text for part in session.choices[verdict.truth][language()] for run in part)
        truth = tr("“{words}”", words="".join(words))
    else:
        truth = show(verdict.truth, prediction.format)
    if verdict.right:
        return [Span(tr("✓ Yes: {truth}.", truth=truth), "good bold")]
    if verdict.given is None:
        return [Span(tr("The answer is {truth}.", truth=truth), "bold")]
    if prediction.kind == "choice":
        return [Span(tr("✗ It is {truth}.", truth=truth), "bad bold")]
    given = ARROW_CHOICES.get(str(verdict.given)) or show(verdict.given, prediction.format)
    return [Span(tr("✗ You said {given}; it is {truth}.", given=given, truth=truth), "bad bold")]


def choices(session: Session, cursor: int, width: int, pick: Callable[[int], None]) -> Block:
    """On one line if they are short, else one under another."""
    arrow = session.step.predict is not None and session.step.predict.arrow
    texts: list[Line] = [joined(paragraphs(choice), " ") for choice in session.choices]
    rows: list[Block] = []
    for index, text in enumerate([[a] for a in ARROW_CHOICES.values()] if arrow else texts):
        lead = ("▶ " if index == cursor else "  ") + ("" if arrow else f"{index + 1} ")
        first, *rest = wrap(text, width - 5)
        lines: Block = [[Span(lead, "accent"), *first, " "], *(["    ", *line] for line in rest)]
        rows.append(
            [inked(line, "lit" * (index == cursor), partial(pick, index)) for line in lines]
        )
    stacked = [line for row in rows for line in row]
    inline = joined(stacked, "  ")
    return [inline] if len(stacked) == len(rows) and width_of(inline) <= width else stacked
