"""Records by hand, kept in the learner's progress.

Each score has a mark of its own, so no terminal can overwrite a better one from another.
"""

from rltui.course.progress import Progress
from rltui.course.store import Mark
from rltui.labs.deep.records import Records
from rltui.labs.deep.tries import Try
from rltui.labs.deep.worlds import WORLDS

TRIES = ":tries"


def save(progress: Progress, played: Try) -> None:
    progress.save({Mark(TRIES, played.world.name, f"{played.score:04}", "try"): played.as_text()})


def recall(progress: Progress, records: Records) -> None:
    """Best first. A lesser one is replayed only if those above it are no use."""
    for mark in sorted((mark for mark in progress.marks if mark.course == TRIES), reverse=True):
        own = records.own.get(mark.lesson)
        if mark.lesson in WORLDS and (own is None or f"{own.score:04}" < mark.step):
            records.restore(WORLDS[mark.lesson], str(progress.marks[mark].value))
