"""An ad on its billboard, and the ten viewers who click on it or don't."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.ads.settings import ad_name
from rltui.rl.ads import VIEWERS
from rltui.ui.drawing.colours import by_theme
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import figures, size_of
from rltui.ui.drawing.tweens import ease, phase
from rltui.ui.views.ads.scenery import ART, ICON, POSTER, PRINT, goods, town, viewer

PEOPLE = (("viewer", 10), ("viewer", 9), ("middling", 7), ("middling", 6), ("tiny", 4))
"""Each drawing, and how far apart they may stand."""
NAME_ROOM = 7
FRAME, BLANK = "#af6a2a", "#cdb083"


class _Plan(NamedTuple):
    art: int
    person: str
    apart: int
    ranks: int
    beside: bool
    """Whether the viewers stand beside the board, or else under it."""

    @property
    def board(self) -> tuple[int, int]:
        rim = 4 if self.art > ICON else 2
        return self.art + NAME_ROOM + 4, self.art + rim

    @property
    def rank_depth(self) -> int:
        tall = size_of(f"ads.{self.person}")[1]
        return tall + 1 if tall < 6 else tall - 2

    @property
    def crowd(self) -> tuple[int, int]:
        apart, behind = self.apart, self.ranks - 1
        wide = apart * VIEWERS // self.ranks + behind * apart // 2
        return wide, size_of(f"ads.{self.person}")[1] + behind * self.rank_depth

    @property
    def grandeur(self) -> float:
        """Larger people count for more than a doubled poster."""
        return min(self.art, 1.4 * ART) * size_of(f"ads.{self.person}")[1]

    def fits(self, width: int, height: int) -> bool:
        (board_wide, board_tall), (wide, tall) = self.board, self.crowd
        if self.beside:
            # A large board has sky over it. The smallest may lose its foot, but never its top.
            least = board_tall + 2 if self.art > ICON else board_tall - 1
            return board_wide + wide + 2 <= width and max(least, tall + 2) <= height
        return max(board_wide, wide) <= width and board_tall + tall + 2 <= height


@lru_cache(maxsize=32)
def _plan_for(width: int, height: int) -> _Plan:
    ways = product((2 * ART, ART, ICON), PEOPLE, (1, 2), (True, False))
    plans = (_Plan(art, *people, ranks, beside) for art, people, ranks, beside in ways)
    return max(
        (plan for plan in plans if plan.fits(width, height)),
        key=lambda plan: (plan.grandeur, plan.beside, -plan.ranks, plan.apart),
        default=_Plan(ICON, "tiny", 4, 1, True),
    )


@kept
def billboard_scene(
    ad: int | None,
    clicks: int | None,
    columns: int,
    rows: int,
    hung: float = 1,
    seen: float = 1,
    shop: str = "",
) -> Picture:
    """The poster comes down as `hung` goes to 1, and then the hands go up as `seen` does.

    `shop` says whose viewers they are, where that isn't the shop beside them.
    """
    picture = Picture(columns, rows)
    height, plan = picture.height, _plan_for(columns, picture.height)
    (board_wide, board_tall), (wide, tall) = plan.board, plan.crowd
    feet = height - (plan.beside and height >= tall + 4)
    horizon = feet - tall + size_of(f"ads.{plan.person}")[1] * 2 // 3
    if plan.beside:
        gap = (columns - board_wide - wide) // 3
        board_x, crowd_x = gap, columns - wide - gap
        board_y = max((horizon - board_tall + 1) // 2, int(height > board_tall))
    else:
        board_x, crowd_x = (columns - board_wide) // 2, (columns - wide) // 2
        board_y = max((feet - tall - 1 - board_tall) // 2, 0)
    picture.paste(0, 0, town(columns, rows, horizon))
    for post in (board_x + 1, board_x + board_wide - 3):
        picture.rect(post, board_y, 2, max(horizon + 1 - board_y, board_tall + 3), FRAME)
    _board(picture, ad, board_x, board_y, plan, hung)
    raised = 0 if clicks is None else round(clicks * seen)
    _crowd(picture, raised, crowd_x, feet, plan)
    if clicks is not None and seen > 0:
        _count(picture, raised, shop, crowd_x + wide / 2, (feet - tall - 2) // 2 * 2, plan.beside)
    return picture


def _board(picture: Picture, ad: int | None, x: int, y: int, plan: _Plan, hung: float) -> None:
    wide, tall = plan.board
    middle = (y + tall // 2) // 2 * 2
    picture.rect(x, y, wide, tall, FRAME)
    picture.rect(x + 1, y + 1, wide - 2, tall - 2, POSTER)
    if ad is None:
        scale = max(plan.art // 8, 1) + (plan.art == ART)
        mark = figures("?", BLANK, scale)
        picture.sprite(x + (wide - mark.width) // 2, y + (tall - mark.height) // 2, mark)
        return
    picture.sprite(x + 2, y + (tall - plan.art + 1) // 2, goods(ad, plan.art))
    unrolled = round((tall - 2) * ease(hung))
    picture.rect(x + 1, y + 1 + unrolled, wide - 2, tall - 2 - unrolled, BLANK)
    if y + 1 + unrolled >= middle + 2:
        picture.text(x + plan.art + 2.5 + NAME_ROOM / 2, middle, ad_name(ad), f"{PRINT} bold", "^")


def _crowd(picture: Picture, clicks: int, x: int, feet: int, plan: _Plan) -> None:
    apart = plan.apart
    for place in reversed(range(VIEWERS)):
        rank, file = divmod(place, VIEWERS // plan.ranks)
        person = viewer(plan.person, place, clicks=place < clicks)
        top = feet - person.height - rank * plan.rank_depth
        picture.sprite(x + file * apart + rank * (apart // 2), top, person)


def _count(picture: Picture, clicks: int, shop: str, x: float, y: int, open_sky: bool) -> None:
    words = tr("{clicks} of {viewers} clicked", clicks=clicks, viewers=VIEWERS)
    if shop:
        words = tr(
            "{shop}: {clicks} of {viewers} clicked", shop=shop, clicks=clicks, viewers=VIEWERS
        )
    picture.text(x, y, f" {words} ", "on:card gold bold", "^")
    if open_sky and (scale := min((y - 2) // 5, 2)) > 0:
        reward = figures(f"+{clicks}", by_theme("gold", "#8a4f00"), scale)
        picture.sprite(x - reward.width / 2, (y - reward.height + 1) // 2, reward)


def showing(
    ad: int | None, clicks: int | None, columns: int, rows: int, share: float, shop: str = ""
) -> Picture:
    """Both motions, one after the other."""
    return billboard_scene(
        ad, clicks, columns, rows, phase(share, 0, 0.4), phase(share, 0.3, 0.95), shop
    )
