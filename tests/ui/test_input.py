"""Capitals, full-width keys, paste, the mouse wheel and the caret."""

import pytest
from textual import events
from textual.geometry import Region

from rltui.ui.drawing.lines import text_width
from tests.ui.player import at_home, in_lab, in_lesson

FULL_WIDTH_SPACE = "\u3000"
TO_A_NUMBER = ["space", "enter", "space", "enter"]
"""In the lesson “bellman”."""


async def send(player, event):
    player.app.post_message(event)
    await player.settle()


async def wheel(player, way, over=(5, 5)):
    turn = events.MouseScrollDown if way == "down" else events.MouseScrollUp
    await send(player, turn(None, *over, 0, 0, 0, False, False, False))


def look(player):
    """The text with its colours, since a cursor may be only a colour."""
    return [[(text, str(style)) for text, style, _ in strip] for strip in player.strips]


def caret(player):
    """The text before the terminal's cursor, and the character that is drawn as the caret."""
    x, y = player.app.cursor_position
    line = player.strips[y]
    before, under = line.crop(0, x), next(iter(line.crop(x)))
    assert under.style.reverse
    return before.text.strip("│▌ "), under.text


@pytest.mark.parametrize("keys", ["MMS", "ｍｍｓ", "ＭＭＳ"])
async def test_capitals_and_full_width_letters_are_their_keys(keys):
    async with in_lab("box") as player:
        await player.press(*"mms")
        wanted = player.text
    async with in_lab("box") as player:
        await player.press(*keys)
        assert player.text == wanted


@pytest.mark.parametrize("name", ["ideographic_space", FULL_WIDTH_SPACE])
async def test_the_full_width_space_is_space(name):
    async with in_lab("grid") as player:
        await send(player, events.Key(name, FULL_WIDTH_SPACE))
        assert "Sweep 1" in player.text


async def test_a_capital_answers_a_question():
    async with at_home() as player:
        agreed = []
        player.page.confirm("Sure?", "yes", lambda: agreed.append(True))
        await player.press("Y")
        assert agreed


async def test_a_capital_that_is_a_key_of_its_own_stays_one():
    async with in_lab("grid", map="S . +1") as player:
        await player.press("E", "right", "S")
        assert player.page.lab.settings.map.split() == [".", "S", "+1"]


async def test_a_field_keeps_what_is_typed_but_no_stray_byte():
    async with at_home() as player:
        await player.press("f3", "Q", "Ｂ", FULL_WIDTH_SPACE, "ｃ", "�")
        assert player.page.field.value == f"QＢ{FULL_WIDTH_SPACE}ｃ"
        assert "isn't UTF-8" in player.text


async def test_paste_goes_in_at_the_caret_as_one_harmless_line():
    async with at_home() as player:
        await player.press("f3", "r", "t", "left")
        await send(player, events.Paste("egre\n"))
        assert "Type to search: regret" in player.text
        await send(player, events.Paste("\x1b"))
        assert "regre�t" in player.text


async def test_paste_replaces_a_suggestion():
    async with at_home() as player:
        answers = []
        player.page.ask("Name:", answers.append, "suggested")
        await send(player, events.Paste("pasted"))
        await player.press("enter")
        assert answers == ["pasted"]


async def test_paste_is_never_taken_for_keys():
    async with in_lab("grid") as player:
        before = player.text
        await send(player, events.Paste(" msq"))
        assert player.text == before


async def test_the_caret_and_the_terminals_cursor_follow_each_edit():
    async with at_home() as player:
        await player.press("f3")
        for keys, before, under in [
            ("a 貓 c", "a貓c", " "),
            ("right", "a貓c", " "),
            ("left", "a貓", "c"),
            ("left", "a", "貓"),
            ("b", "ab", "貓"),
            ("delete", "ab", "c"),
            ("backspace", "a", "c"),
            ("home left backspace", "", "a"),
            ("right", "a", "c"),
            ("end", "ac", " "),
            ("left ctrl+u", "", "c"),
        ]:
            await player.press(*keys.split())
            assert caret(player) == (f"Type to search: {before}".strip(), under), keys


async def test_the_caret_stays_in_sight_in_a_long_text():
    async with at_home() as player:
        player.page.ask("Name:", print, "a" + "貓" * 100 + "z")
        await player.settle()
        assert caret(player)[0].endswith("貓z")
        await player.press("right", "left")
        before, under = caret(player)
        assert (before[-1], under) == ("貓", "z")
        assert text_width(before) < 80
        await player.press("home")
        assert caret(player) == ("Name:", "a")


async def test_the_cursor_comes_back_from_a_page_above():
    async with in_lesson("bellman") as player:
        await player.press(*TO_A_NUMBER, "a", "b", "left", "f3", "c", "escape")
        assert caret(player) == ("> a", "b")


async def test_the_wheel_does_what_the_arrows_do_at_home():
    async with at_home() as player:
        top = look(player)
        await player.press("down")
        lower = look(player)
        assert lower != top
        await wheel(player, "up")
        assert look(player) == top
        await wheel(player, "down")
        assert look(player) == lower


@pytest.mark.parametrize("opening", ["?", "f3", "c"], ids=["help", "glossary", "code"])
async def test_the_wheel_scrolls_a_list_or_a_listing(opening):
    async with in_lab("grid") as player:
        await player.press(opening)
        top, over = player.text, player.page.browsed.region.offset
        await wheel(player, "down", over)
        assert player.text != top
        await wheel(player, "up", over)
        assert player.text == top


async def test_the_wheel_scrolls_a_long_lesson_text(tmp_path):
    text = "First " + "words and more words " * 60
    lesson = f'id = "long"\ntitle = "Long"\nlab = "box"\n[[step]]\nid = "one"\ntext = "{text}"'
    (tmp_path / "long.toml").write_text(lesson)
    async with in_lesson("long", course=tmp_path) as player:
        await wheel(player, "down")
        assert "First" not in player.text
        await wheel(player, "up")
        assert "First" in player.text


async def test_a_frame_may_fall_between_a_fields_removal_and_the_next_layout():
    async with in_lesson("bellman") as player:
        await player.press("pagedown", "pagedown")
        field = player.page.field
        await player.press("pagedown")
        assert not field.is_attached
        assert [strip.text for strip in field.render_lines(Region(0, 0, 3, 1))] == ["   "]
