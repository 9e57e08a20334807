"""The doctor's story: a ward of ten patients, and a shelf of treatments."""

from rltui.labs.slots.bot import Bot
from rltui.rl.agents.bandit import COINS
from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import Line
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.props import in_sizes
from rltui.ui.drawing.sprites import first_to_fit, size_of, sprite
from rltui.ui.drawing.tweens import phase
from rltui.ui.views.slots.cast import BUST, FULL, breadth
from rltui.ui.views.slots.layout import Row
from rltui.ui.views.slots.stage import WALK, Visitor, draw_visitors

POTIONS = ("#d9485f", "#3f8fe0", "#e0a030", "#3cb878", "#a868e0")
SMALLER = {"flask": ("small", "least"), "bed_ill": ("small", "narrow", "least")}
WELL = {"q": "#4cc48a", "Q": "#2f9466"}


def draw_ward(bot: Bot, caption: Line, width: int, rows: int, share: float) -> Picture:
    """Those whom the last treatment cured sit up, one after another."""
    picture = Picture(width, rows, by_theme("#1d3640", "#dcefee"))
    pitch = (width - 2) // COINS
    size = _fitting("bed_ill", pitch - 1, picture.height - 2)
    across, down = size_of(f"slots.bed_ill{size}")
    top = picture.height - down
    picture.rect(0, picture.height - down // 3, width, down, by_theme("#2b4a52", "#b7d6d6"))
    # A bell curve's payout is no count of patients.
    cured = bot.last.reward if bot.last and not bot.casino.machines.gaussian else 0
    for bed in range(COINS):
        x = (width - pitch * COINS) // 2 + bed * pitch + (pitch - across) // 2
        if bed < cured * phase(share, WALK, 0.9):
            picture.sprite(x, top, sprite(f"slots.bed_well{size}", **WELL))
            if top >= 4:
                picture.text(x + across / 2, top - 2, "♥", "#ff6a80", "^")
        else:
            picture.sprite(x, top, sprite(f"slots.bed_ill{size}"))
    picture.text(width / 2, 0, caption, "bold", "^")
    return picture


def draw_shelf(row: Row, rows: int, doctor: Visitor, share: float) -> Picture:
    """She stands beside the treatment that she gave last, or at the shelf's end if cramped."""
    wall = by_theme("#182a34", "#c8dfe4")
    picture = Picture(row.width, rows, wall)
    figure = min(picture.height, FULL)
    beside = row.pitch >= 11 + 2 * breadth(figure) and rows >= 7
    # Where the bottles are close together, she needs a floor in front of them.
    floor = BUST if not beside and picture.height >= 2 * BUST else 2
    shelf = picture.height - floor
    size = _fitting("flask", row.pitch, shelf)
    if doctor.arm in row.arms and doctor.arm is not None:
        lit = by_theme("#3c5a5c", "#fff6d8")
        picture.rect(row.edge(doctor.arm) - 1, 0, row.pitch + 1, picture.height, lit)
    picture.rect(row.left - 1, shelf, row.width, 1, "#a87444")
    picture.rect(row.left - 1, shelf + 1, row.width, 1, "#6e4826")
    for arm in row.arms:
        potion = POTIONS[arm % len(POTIONS)]
        light, shade = mix(potion, "#ffffff", 0.35), mix(potion, "#000000", 0.3)
        bottle = sprite(f"slots.{('flask', 'jar')[arm % 2]}{size}", r=potion, R=light, d=shade)
        left = int(row.middle(arm) - bottle.width / 2 + 0.5)
        picture.sprite(left, shelf - bottle.height, bottle)
        label = shelf - min(bottle.height // 2, 4)
        picture.text(left + bottle.width / 2, label, str(arm + 1), "on_bright bold", "^")
    if beside:
        draw_visitors(picture, row._replace(left=row.left - 10), [doctor], figure, share)
    elif floor == BUST:
        draw_visitors(picture, row, [doctor], BUST, share)
    else:
        doctor.character.stand(picture, breadth(figure) / 2, picture.height, figure)
    return picture


def _fitting(name: str, width: int, height: int) -> str:
    """The ending of the name of its largest drawing that fits."""
    drawings = in_sizes(f"slots.{name}", *SMALLER[name])
    return (first_to_fit(drawings, width, height) or drawings[-1]).removeprefix(drawings[0])
