"""Bringing a course the progress that was made on it in other places, and never another's.

docs/teaching.md states the rule.
"""

import os
from collections.abc import Set
from pathlib import Path

from rltui.course.identity import Identity, Ids, digests_in
from rltui.course.progress import Progress
from rltui.course.store import Mark

# Many unrelated courses hold the lesson that `rltui new` wrote before it wrote ids.
TEMPLATE_DIGEST = "78e582c15da55bd8"
TEMPLATE_LESSON, TEMPLATE_STEPS = "corridor", {"", "sweep", "predict"}
FORMER = "former:"
"""Begins the key of what a place held before other lessons were put there."""


def files_mark(course: Identity) -> dict[Mark, str]:
    """Saved with the course's progress, so that the same lessons are known in another place."""
    return {Mark(course.key, "", "", "files"): " ".join(sorted(course.digests.values()))}


def gather(course: Identity, progress: Progress) -> list[str]:
    """Returns the vanished places whose progress fits, though nothing shows that it is its own."""
    doubtful, places = [], _played_places(progress)
    if course.key in places:
        _keep_what_was_here(course, progress)
    for place, played in places.items():
        if place == course.key or not played & course.ids:
            continue
        here = place == course.place  # it was played before it had an id
        left = here or not os.path.exists(place)  # noqa: PTH110 - it takes any string
        digests = _saved_digests(place, progress)
        if not digests and not left:  # format 1 kept none
            digests = digests_in(Path(place))
        share = _share_unchanged(course, digests)
        if share > 0.5 and (here or not course.id):
            take_in(course, progress, place, vacated=left and played <= course.ids)
        elif left and not digests and _recognised(course, place, played):
            take_in(course, progress, place)
        else:
            if share >= 0.5:
                theirs = digests - {TEMPLATE_DIGEST}
                unchanged = {name for name, digest in course.digests.items() if digest in theirs}
                progress.merge(place, course.key, unchanged)
            if left and share <= 0.5 and _may_be(course, place, played):
                doubtful.append(place)
    if any(mark.course == course.key for mark in progress.marks):
        progress.save(files_mark(course))
    return doubtful


def take_in(course: Identity, progress: Progress, place: str, vacated: bool = False) -> None:
    """A `vacated` place is cleared for the next course to be put there."""
    progress.merge(place, course.key, course.digests.keys())
    if vacated:
        progress.forget(place)


def _keep_what_was_here(course: Identity, progress: Progress) -> None:
    """The lessons may have been rewritten, or they may have moved out and be opened elsewhere."""
    before = _saved_digests(course.key, progress)
    if before and _share_unchanged(course, before) <= 0.5:
        files = " ".join(sorted(before))
        progress.merge(course.key, FORMER + files)
        progress.save({Mark(FORMER + files, "", "", "files"): files})


def _saved_digests(place: str, progress: Progress) -> set[str]:
    return set(str(progress.get(place, name="files") or "").split())


def _played_places(progress: Progress) -> dict[str, Ids]:
    places: dict[str, set[tuple[str, str]]] = {}
    for mark, entry in progress.marks.items():
        if mark.course and mark.lesson and not mark.course.startswith((":", "id:")):
            step = str(entry.value) if mark.name == "at" else mark.step
            places.setdefault(mark.course, set()).add((mark.lesson, step))
    return {place: frozenset(ids) for place, ids in places.items()}


def _share_unchanged(course: Identity, digests: Set[str]) -> float:
    """Of the shorter course's own lessons, the share that the other holds too."""
    all_ours = set(course.digests.values())
    ours, theirs = all_ours - {TEMPLATE_DIGEST}, digests - {TEMPLATE_DIGEST}
    if not (ours and theirs):
        return not course.id and all_ours == digests
    return len(ours & theirs) / min(len(ours), len(theirs))


def _recognised(course: Identity, place: str, played: Ids) -> bool:
    """Of a folder that has gone, format 1 kept only its name and the ids that were played."""
    if not played <= course.ids:
        return False
    if course.id and place != course.place:
        return any(step not in TEMPLATE_STEPS for _, step in played)
    same_name = Path(place).name == Path(course.place).name
    untouched = list(course.digests.values()) == [TEMPLATE_DIGEST]
    return _beyond_the_template(played) or (not course.id and (same_name or untouched))


def _may_be(course: Identity, place: str, played: Ids) -> bool:
    if place.startswith(FORMER) or len(played & course.ids) <= len(played) / 2:
        return False
    return not course.id or place == course.place or _beyond_the_template(played)


def _beyond_the_template(played: Ids) -> bool:
    return any(lesson != TEMPLATE_LESSON or step not in TEMPLATE_STEPS for lesson, step in played)
