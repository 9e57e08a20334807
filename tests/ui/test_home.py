"""Home: the map of the course, and the ways around it."""

import re
from pathlib import Path

import pytest

from rltui.common.language import LANGUAGES, localized, set_language, tr
from rltui.course.outline import open_course
from rltui.course.record import Try
from rltui.labs import LABS, Listing
from rltui.ui.drawing.lines import text_width
from rltui.ui.drawing.posters import landmarks
from rltui.ui.pages.home import COURSE, EXTRAS, LAB_ROW, ONWARD
from tests.ui.looking import pixels
from tests.ui.player import at_home

SIZES = [(80, 24), (140, 40), (200, 60)]
ROBOT_EYES = (0x5E, 0xE6, 0xFF)


def robot(player):
    """The column and row of one of its eyes."""
    rows = enumerate(pixels(player))
    return next((row.index(ROBOT_EYES), y // 2) for y, row in rows if ROBOT_EYES in row)


def place_of(player, words):
    y, line = [(y, line) for y, line in enumerate(player.lines) if words in line][-1]
    return text_width(line[: line.index(words)]), y


def lab_buttons():
    """The first ten have digits."""
    digits = [*"1234567890", *[""] * len(LABS)]
    return [f"{digit} {tr(lab.title)}" for digit, lab in zip(digits, LABS.values(), strict=False)]


def course_of(count, title="Lesson", chapters=0):
    Path("mine").mkdir()
    for number in range(count):
        chapter = f'chapter = "{title} {number * chapters // count}"\n' if chapters else ""
        Path(f"mine/{number:03}.toml").write_text(
            f'id = "l{number}"\ntitle = "{title} {number}"\nabout = "{title * 4}"\n{chapter}'
            'lab = "box"\nstep = [{ id = "a", text = "Hello" }]',
            "utf-8",
        )
    return Path("mine")


async def walk_the_road(player):
    """From the first lesson to the last, by whichever arrow leads on."""
    await player.press("down")
    for index in range(len(player.app.record.course.lessons)):
        assert (player.page.section, player.page.index) == (COURSE, index)
        assert "[○]" in player.text or "[☆☆☆]" in player.text
        assert not player.clipped, player.text
        yield index
        plots = player.page.plots(player.app.size.width)
        way = next(plot.way for plot in plots if plot.place.lesson == index)
        await player.press("right" if way > 0 else "left")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES[:2])
async def test_the_arrows_reach_every_lesson_and_the_map_names_it_in_full(size, language):
    set_language(language)
    lessons = open_course().lessons
    async with at_home(size) as player:
        async for index in walk_the_road(player):
            rows = player.page.canvas.rows[6:-3]
            runs = (run for row in rows for span in row for run in span.runs)
            chosen = "".join(text for text, (ink, _) in runs if "on:#ffc857" in str(ink))
            assert "".join(chosen.split()) == "[]" + "".join(
                localized(lessons[index].title).split()
            )


async def test_the_robot_stands_at_the_next_lesson_and_the_map_shows_what_is_won():
    async with at_home((140, 40)) as player:
        record = player.app.record
        assert robot(player)[0] < place_of(player, "Train a rat")[0] - 10
        for lesson in record.course.lessons[:2]:
            record.complete(lesson.id)
        record.judged(record.course.lessons[2], Try("try", 2))
        await player.press("left")
        (x, y), (name_x, name_y) = robot(player), place_of(player, "Ten machines")
        assert abs(x - name_x) < 6 and 0 < name_y - y < 4
        road = player.lines[name_y - 1]
        assert road.count("●") == 2 and "★★☆" in road


async def test_the_map_opens_where_the_learner_is_and_ends_at_the_castle():
    async with at_home() as player:
        record = player.app.record
        assert "▼" in player.text and "▲" not in player.text
        record.arrive("q-learning", "any")
        await player.press("left")
        assert "▲" in player.text and "◐" in player.text and robot(player)
        for lesson in record.course.lessons:
            record.complete(lesson.id)
        await player.press("left")
        assert "You have finished the course" in player.text
        assert "The end" in player.text and robot(player)


async def test_the_road_is_gold_only_on_the_way_to_what_is_done():
    def gold(player):
        return sum(row.count((0xD9, 0xA4, 0x41)) for row in pixels(player))

    async with at_home((120, 30)) as player:
        await player.press("down", "down", "enter", "escape")
        assert "Continue" in player.text and not gold(player)
        player.app.record.complete("be-the-rat")
        await player.press("up")
        assert gold(player)


async def test_home_shows_the_chest_just_won_and_enter_goes_on_with_the_course():
    async with at_home() as player:
        await player.press("down", "right", "right", "enter")
        await player.press("right", "right", "down", *["right"] * 9, "g", "escape")
        assert "★★★" in player.text and "without food" in player.text and robot(player)
        await player.press("enter")
        assert player.page.outline.title["en"] == "Ten machines"


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 30), (120, 34), (140, 40)])
async def test_labs_have_their_numbers_and_nothing_is_said_twice_or_by_halves(size):
    async with at_home(size) as player:
        assert all(button in player.text for button in lab_buttons())
        assert player.text.count("Learn reinforcement") == 1
        assert re.search(r"▼ \d+ more", player.text)
        assert ("4 Ads and" in player.text) == ("context" in player.text)


async def test_the_mouse_scrolls_the_map_and_opens_a_lesson():
    async with at_home() as player:
        await player.click("▼")
        assert "The arena" in player.lines[2] + player.lines[3]
        await player.click("The long")
        assert player.page.outline.id == "long-game"


async def test_the_wheel_goes_through_every_section_and_round():
    async with at_home() as player:
        sections = []
        while not sections or sections[-1] != ONWARD:
            player.page.wheel(1)
            sections.append(player.page.section)
        assert list(dict.fromkeys(sections)) == [COURSE, LAB_ROW, EXTRAS, ONWARD]


@pytest.fixture
def eleven_labs(monkeypatch):
    for name in ["Networks", "Games", "Mazes"][: 11 - len(LABS)]:
        monkeypatch.setitem(LABS, name.lower(), Listing(name, "Soon."))


@pytest.mark.usefixtures("eleven_labs")
@pytest.mark.parametrize("size", [*SIZES, (120, 30)])
async def test_eleven_labs_are_all_on_screen_and_leave_the_map_two_roads(size):
    async with at_home(size) as player:
        *_, tenth, last = (title for title, *_ in LABS.values())
        await player.press("up", "up", *["right"] * 10)
        assert all(title in player.text for title, *_ in LABS.values())
        assert f"0 {tenth}" in player.text and f"[{last}]" in player.text
        assert f"{last}: free play" in player.text and "· key" not in player.text
        assert "Train a rat" in player.text and "Luck or" in player.text
        assert not player.clipped


@pytest.mark.usefixtures("eleven_labs")
async def test_eleven_labs_keep_their_pictures_in_a_large_window():
    async with at_home((140, 40)) as player:
        assert "Labs" not in player.text and "1 Box" in player.lines[-3]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES[:2])
async def test_the_header_counts_the_course_and_every_lab_is_on_show(size, language):
    set_language(language)
    challenges = sum(lesson.challenge for lesson in open_course().lessons)
    async with at_home(size) as player:
        assert f"● 0/{len(open_course().lessons) - challenges} " in player.lines[0]
        assert f"★ 0/{3 * challenges}" in player.lines[0]
        assert all(button in player.text for button in lab_buttons())
        assert not player.clipped


async def test_the_first_seven_digits_keep_their_labs():
    async with at_home() as player:
        for digit, name in enumerate(["box", "slots", "ads", "chain", "grid", "qlearn", "mdp"], 1):
            assert f"{digit} {LABS[name].title}" in player.text
        await player.press("7")
        assert player.page.lab.name == "mdp"


@pytest.mark.parametrize(
    ("count", "title", "chapters"),
    [
        (1, "Lesson", 0),
        (100, "Lesson", 0),
        (12, "[/] A very long title " * 5, 12),
        (9, "很長" * 30, 2),
    ],
    ids=["one", "a hundred", "long titles", "long Chinese titles"],
)
async def test_any_teachers_course_fits(count, title, chapters):
    async with at_home(course=course_of(count, title, chapters)) as player:
        for size in [(70, 20), (70, 60), (110, 60), (170, 52), (250, 20), *SIZES]:
            await player.resize(*size)
            assert robot(player) and "Reset" in player.text and not player.clipped, player.text
        await player.resize(80, 24)
        assert [index async for index in walk_the_road(player)] == list(range(count))


def test_each_chapter_has_a_landmark_of_its_own():
    assert len(set(landmarks([*LABS, "grid", "grid", "unheard of"]))) == len(LABS) + 3


async def test_a_frame_can_be_drawn_at_a_size_that_the_page_has_not_heard_of_yet():
    async with at_home((80, 24)) as player:
        assert len(player.page.draw(120, 36)) == 36
