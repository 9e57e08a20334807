"""What the lesson pane says at each moment of a step."""

import re
from collections.abc import Callable
from functools import partial

from rich.cells import chop_cells

from rltui.common.language import language, tr
from rltui.common.text import printable
from rltui.course.marking import Verdict
from rltui.course.prose import LISTING, Paragraph, show
from rltui.course.scorekeeper import Scorekeeper
from rltui.course.session import Passage, Phase, Session
from rltui.ui.drawing.lines import Block, Line, Span, inked, joined, spans, stack, width_of, wrap
from rltui.ui.drawing.posters import stars
from rltui.ui.keys import GLYPHS

WIDE_ENOUGH_FOR_STARS = 60
_BEFORE_A_STAR = re.compile(r"\s{2,}(?=★)")


def _line(paragraph: Paragraph) -> Line:
    return [Span(piece.text, piece.style.replace("bold", "accent")) for piece in paragraph]


def _is_listing(line: Line) -> bool:
    return any(LISTING in span.ink for span in spans(line))


def paragraphs(passage: Passage, lead: Line = ()) -> list[Line]:
    lines = [_line(paragraph) for paragraph in passage[language()]]
    first, *rest = lines if lines and not _is_listing(lines[0]) else [[], *lines]
    return [line for line in ([*lead, *first], *rest) if line]


def wrapped(line: Line, width: int) -> Block:
    """Code keeps its lines and its spaces, and is broken only at the edge."""
    if not _is_listing(line):
        return wrap(line, width)
    return [
        [Span(row, span.ink.replace(LISTING, "code"))]
        for span in spans(line)
        for text in span.text.split("\n")
        for row in chop_cells(printable(text), width) or [""]
    ]


def flow(lines: list[Line], width: int, room: int) -> Block:
    if width >= WIDE_ENOUGH_FOR_STARS:
        return stack(*(wrapped(line, width) for line in lines), height=room)
    rows = ([row for part in _by_star(line) for row in wrapped(part, width)] for line in lines)
    return stack(*rows, height=room)


def _by_star(line: Line) -> list[Line]:
    """What each star takes is set apart by spaces. In a narrow column, each gets its own line."""
    parts: list[list[Span]] = [[]]
    for span in spans(line):
        first, *later = [span.text] if LISTING in span.ink else _BEFORE_A_STAR.split(span.text)
        parts[-1].append(span._replace(text=first))
        parts += [[span._replace(text=text)] for text in later]
    return [*parts]


def prose(session: Session, scores: Scorekeeper, width: int, room: int) -> Block:
    """With `room` to spare, the task stays above its hint or outcome."""
    task, news = paragraphs(session.text), _news(session, scores)
    if session.moved_on:
        aside = tr("You have played on, past what the text described. r starts this step again.")
        return flow(task if session.step.challenge else [[Span(aside, "dim")]], width, room)
    both = flow(task + news, width, room)
    if not news or (len(both) <= room and session.phase is not Phase.DONE):
        return both
    dimmed = [inked(line, "dim") for line in task]
    faded = flow([*(line for line in dimmed if line not in news), *news], width, room)
    return faded if len(faded) + 8 <= room else flow(news, width, room)


def _news(session: Session, scores: Scorekeeper) -> list[Line]:
    if session.phase is Phase.DONE:
        return _outcome(session, scores)
    if session.missed_at == session.lab.revision and not session.hint_is_news:
        return paragraphs(session.reply, [Span(tr("✗ Not yet."), "bad bold"), " "])
    if shown := session.hints_shown:
        lead = Span(tr("Hint {n}/{count}:", n=shown, count=len(session.hints)), "gold bold")
        return paragraphs(session.hints[shown - 1], [lead, " "])
    return []


def _outcome(session: Session, scores: Scorekeeper) -> list[Line]:
    if session.verdict:
        aside = Span(tr("Your first answer stands, so this comes back in Review."), "dim")
        stands: list[Line] = [[aside]] if scores.overruled and session.verdict.right else []
        return _marked(session, session.verdict) + stands
    lead: Line = [Span("✓ ", "good bold")]
    if session.step.challenge:
        lead = [*_prize(session, scores), " "]
        if scores.best is not None:
            best = show(scores.best, session.step.challenge.format)
            lead = [*lead, Span(tr("(your best: {best})", best=best) + " ", "gold")]
    # A challenge's last paragraph says what the missing stars take.
    unearned = session.step.challenge and not session.helped and session.stars < 3
    criteria = (
        [inked(line, "dim") for line in paragraphs(session.text)[1:][-1:]] if unearned else []
    )
    return paragraphs(session.after, lead) + criteria


def _prize(session: Session, scores: Scorekeeper) -> Line:
    if session.helped:
        return [Span(tr("Shown, so no stars."), "dim")]
    if scores.solution_seen:
        return [*stars(0, helped=session.stars), Span(" " + tr("(helped)"), "dim")]
    return stars(session.stars)


def _marked(session: Session, verdict: Verdict) -> list[Line]:
    """The reply is about the learner's answer, so it comes before the right one is named."""
    truth = _answer_text(session, verdict.truth)
    if verdict.right:
        lead = Span(tr("✓ Right: {truth}.", truth=truth), "good bold")
        return paragraphs(session.after, [lead, " "])
    ending = paragraphs(
        session.after, [Span(tr("The answer is {truth}.", truth=truth), "good bold"), " "]
    )
    if verdict.given is None:
        return ending
    said = Span(tr("✗ You said {given}.", given=_answer_text(session, verdict.given)), "bad bold")
    return paragraphs(session.reply, [said, " "]) + ending


def miss_in_brief(session: Session) -> str:
    """For one who went on before they could see the verdict."""
    assert session.verdict is not None
    truth = _answer_text(session, session.verdict.truth)
    return tr("✗ You missed the last question. Its answer was {truth}.", truth=truth)


def _answer_text(session: Session, answer: object) -> str:
    prediction = session.step.predict
    assert prediction is not None
    if prediction.arrow:
        moves = answer if isinstance(answer, list) else [answer]
        return " ".join(GLYPHS.get(str(move), str(move)) for move in moves)
    if prediction.choices and isinstance(answer, int):
        words = (piece.text for part in session.choices[answer][language()] for piece in part)
        return tr("“{words}”", words="".join(words))
    return show(answer, prediction.format)


def choices(session: Session, cursor: int, width: int, pick: Callable[[int], None]) -> Block:
    """On one line if they are short, else one under another."""
    arrow = session.step.predict is not None and session.step.predict.arrow
    texts: list[Line] = [joined(paragraphs(session.choices[i]), " ") for i in session.order]
    rows: list[Block] = []
    for index, text in enumerate([[a] for a in GLYPHS.values()] if arrow else texts):
        lead = ("▶ " if index == cursor else "  ") + ("" if arrow else f"{index + 1} ")
        first, *rest = wrapped(text, width - 5)
        lines: Block = [[Span(lead, "accent"), *first, " "], *(["    ", *line] for line in rest)]
        rows.append(
            [inked(line, "lit" if index == cursor else "", partial(pick, index)) for line in lines]
        )
    stacked = [line for row in rows for line in row]
    inline = joined(stacked, "  ")
    return [inline] if len(stacked) == len(rows) and width_of(inline) <= width else stacked
