import re

import pytest

from rltui.common.language import LANGUAGES, set_language
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.lines import CLIPPED, spans, width_of
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.box.cage import DARK_STEEL, IRON, KNOB
from rltui.ui.views.box.crowd import WALLS, floor_of, seating
from rltui.ui.views.box.rat import FUR, SHOCKED
from tests.ui.looking import pixels
from tests.ui.player import in_lab, in_lesson

ROOMS = [(70, 9), (80, 13), (80, 22), (76, 37), (89, 28), (99, 38), (131, 30), (200, 58)]
STORY = "state hungry → action press → reward +1 → state now fed"


def columns_of(player, colour, rows=None):
    """One for each pixel of that colour."""
    wanted = palette()[colour]
    return [x for row in pixels(player)[:rows] for x, pixel in enumerate(row) if pixel == wanted]


def box_rows(player):
    """From its ceiling to the foot of its iron floor."""
    metals = {palette()[DARK_STEEL], palette()[IRON]}
    rows = [y // 2 for y, row in enumerate(pixels(player)) if row[1] in metals]
    return rows[-1] - rows[0] + 1


def rat(player):
    """Its middle and its bulk, in the box at 140×40."""
    fur = columns_of(player, FUR, rows=46)
    return sum(fur) / len(fur), len(fur)


@pytest.mark.parametrize(
    ("size", "keys", "rows"),
    [
        ((80, 24), ["1"], 16),
        ((140, 40), ["1"], 23),
        ((80, 24), ["m", "space", "space", "space"], 21),
    ],
)
async def test_the_box_leaves_room_to_name_state_action_and_reward(size, keys, rows):
    async with in_lab("box", size=size) as player:
        await player.press(*keys)
        assert box_rows(player) == rows
        assert STORY in player.words
        assert "a pellet!" in player.words and "I'm fed." in player.words
        assert not player.clipped


async def test_the_rat_walks_to_the_lever_and_is_fat_only_once_it_has_eaten():
    async with in_lab("box", size=(140, 40)) as player:
        nest, thin = rat(player)
        await player.press("1")
        lever, fat = rat(player)
        assert lever > nest + 25 and fat > 1.1 * thin
        await player.hold("act", 0)
        assert nest < rat(player)[0] < lever
        assert "I'm hungry!" in player.words
        await player.press("2")
        assert rat(player)[0] == pytest.approx(nest, abs=4)


@pytest.mark.parametrize(("key", "shocked"), [("1", True), ("2", False)])
async def test_only_a_press_brings_the_shock(key, shocked):
    async with in_lab("box", "shock") as player:
        await player.press(key)
        assert bool(columns_of(player, SHOCKED["w"])) == shocked
        assert ("a shock" in player.words) == shocked
        assert "good choices" not in player.words


async def test_hidden_parts_are_absent():
    async with in_lesson("be-the-rat", (140, 40)) as player:
        await player.press("1")
        assert "a pellet!" in player.words
        assert "state now" not in player.words and "good choices" not in player.words


async def test_the_box_does_not_ask_for_a_key_that_the_lesson_holds_back():
    async with in_lesson("train-a-rat") as player:
        assert "Space lets it take a step" in player.words
        await player.press(*["pagedown"] * 6)
        assert "nasty buzzer" in player.words and "Space lets" not in player.words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lever", ["food", "shock", "quiet"])
async def test_every_frame_fits_any_room(lever, language):
    set_language(language)
    async with in_lab("box", lever=lever) as player:
        page = player.page
        for keys in (["1"], ["2"], ["m", "space"], ["m", "space"]):
            await player.press(*keys)
            for share in (0, 0.4, 0.7, 0.9, 1):
                page.motion.hold(page.last_action, share)
                for width, height in ROOMS:
                    block = page.view.draw(width, height)
                    assert len(block) <= height and max(map(width_of, block)) <= width
                    inks = {span.ink for line in block for span in spans(line)}
                    assert not any(CLIPPED in ink for ink in inks), (keys, width, height)


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (140, 40)])
async def test_nose_pellet_and_lever_stand_apart_after_a_meal(size):
    async with in_lesson("be-the-rat", size) as player:
        await player.press("1")
        rows = 2 * (size[1] - 11) if size[1] > 24 else None  # without the diary's pictures
        nose, knob = (
            max(columns_of(player, "#ff6f91", rows)),
            min(columns_of(player, KNOB, rows)[-4:]),
        )
        pellet = [x for x in columns_of(player, "#ffd65c", rows) if x < knob]
        assert nose + 1 < min(pellet) and max(pellet) + 1 < knob


async def test_only_a_fed_rat_dozes_while_it_waits():
    async with in_lesson("be-the-rat", (140, 40)) as player:
        await player.press("2", "1")
        assert "hungry → wait" in player.words and "z Z" not in player.words
        await player.press("2")
        assert "fed → wait" in player.words and "z Z" in player.words


@pytest.mark.parametrize("size", [(49, 5), (49, 10), (48, 19), (97, 32), (160, 55)])
def test_each_rat_on_show_is_whole_and_stands_for_as_many_as_the_next(size):
    seats = seating(*size)
    face = sprite(seats.face, seats.scale)
    assert seats.rats >= 4 and 500 % seats.rats == 0
    assert (face.width + 1) * seats.across <= size[0] + 1
    assert (face.height + 2) * seats.down <= 2 * size[1]


async def test_the_challenge_asks_for_one_key_and_explains_its_two_numbers():
    async with in_lesson("no-food") as player:
        assert "g judge it" in player.lines[-1] and "Space" not in player.words
        await player.press("i", "i")
        assert columns_of(player, FUR)
        await player.press("right", "right", "down", *["right"] * 9, "g")
        assert "of all such rats press; these 500 are a sample" in player.words


async def test_judging_the_challenge_trains_the_crowd_on_show():
    async with in_lesson("no-food", (140, 40)) as player:
        assert "500 rats, step 0" in player.words
        assert not columns_of(player, WALLS[3], rows=66)
        await player.press("right", "right", "g", "g")
        litter = player.page.lab.mode.litter
        assert "500 rats, step 5" in player.words
        assert " ".join(f"{count} rats" for count in litter.counts) in player.words
        each = int(re.search(r"One in (\d+)", player.words)[1])
        chances = [f"{chance:.0%}" for chance in sorted(litter.pressing)[each // 2 :: each]]
        plates = re.findall(r"(?<![\d.–])\d+%", "\n".join(line[41:] for line in player.lines[2:-4]))
        assert plates == chances
        assert player.text.count("~●") == 500
        shown = [bool(columns_of(player, floor_of(habit))) for habit in range(len(WALLS))]
        assert shown == [bool(count) for count in litter.counts]
