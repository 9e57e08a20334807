"""Typing, choosing, reading and copying, as in any Textual app."""

import gc
import weakref
from pathlib import Path

import pytest
from textual import events
from textual.binding import Binding

from rltui.course.progress import Progress
from rltui.labs import LABS
from rltui.ui.keys import STAND_INS
from rltui.ui.widgets.field import MOST_CHARACTERS, Field
from tests.ui.player import at_home, in_lab, in_lesson
from tests.ui.test_input import TO_A_NUMBER, look


async def burst(player, *keys):
    """All at once, with no time for anything to be mounted or drawn in between."""
    for key in keys:
        character = " " if key == "space" else key if len(key) == 1 else None
        player.app.post_message(events.Key(key, character))
    await player.settle()


async def drag(player, start, end):
    await player.pilot.mouse_down(offset=start)
    await player.pilot.hover(offset=end)
    await player.pilot.mouse_up(offset=end)
    await player.settle()


async def test_a_burst_goes_in_order_through_a_prompt_and_back():
    async with in_lab("grid") as player:
        await burst(player, "ctrl+s", *"nme", "left", "left", "a", "enter", "space", "space")
        assert Path("name.toml").exists()
        assert "Sweep 2" in player.text


async def test_a_burst_answers_a_question_whose_field_is_not_yet_shown():
    async with in_lesson("bellman") as player:
        await player.press(*TO_A_NUMBER[:-1])
        await burst(player, "enter", *"0.83", "backspace", "2", "enter")
        assert player.page.session.verdict.given == 0.82


async def test_a_burst_goes_through_lists():
    async with in_lab("grid") as player:
        await burst(player, "?", "pagedown", "home", "down", "up", "enter")
        assert "Sweep 1" in player.text
        await burst(player, "f3", *"bellman", "down")
        assert "▶ Bellman optimality equation" in player.text


async def test_words_can_be_selected_cut_and_pasted():
    async with at_home() as player:
        player.page.ask("Name:", print)
        await player.press(*"one two three", "ctrl+w", "ctrl+shift+left", "ctrl+x", "ctrl+a")
        await player.press("ctrl+v")
        assert "Name: two one" in player.words


async def test_a_long_paste_is_cut_to_the_limit():
    async with at_home() as player:
        player.page.ask("Name:", print)
        player.app.post_message(events.Paste("x" * 3 * MOST_CHARACTERS))
        await player.press("y")
        assert player.page.field.value == "x" * MOST_CHARACTERS


async def test_a_refused_value_stays_to_be_mended():
    async with in_lab("grid") as player:
        await player.press("s", "enter", *"0.4x", "enter")
        assert "Write it like 10, 0.25" in player.words
        assert player.page.field.value == "0.4x"
        await player.press("f2", "f2", "backspace", "enter")
        assert not player.page.question
        assert player.page.lab.settings.gamma == 0.4


async def test_ctrl_c_copies_a_selection_and_otherwise_quits():
    async with at_home() as player:
        await player.press("f3", *"regret", "shift+left", "shift+left", "ctrl+c")
        assert (player.app.clipboard, player.app._exit) == ("et", False)
        assert "Copied." in player.text
        await player.press("end")
        await player.press("ctrl+c", wait=False)
        assert player.app._exit


async def test_a_definition_can_be_selected_with_the_mouse_while_typing_goes_on():
    async with at_home() as player:
        await player.press("f3")
        x, y = player.find("A state that is never left")
        await drag(player, (x + 2, y), (x + 7, y))
        await player.press("ctrl+c", "q")
        assert player.app.clipboard == "state"
        assert "Type to search: q" in player.text


async def test_copied_code_is_python_without_the_pointer_the_values_or_the_folds():
    async with in_lab("grid", size=(140, 40)) as player:
        await player.press("c", *["space"] * 6)
        assert {"▶", "┆", "↪"} <= set(player.text)
        await player.press("f7", "ctrl+c")
        copied = player.app.clipboard
        assert "self.values[state] = self.backup(known, state)" in copied
        compile(copied, "copied", "exec")


@pytest.mark.parametrize(("label", "agreed"), [("do [/] it", [True]), ("cancel", [])])
async def test_a_confirmations_buttons_can_be_clicked(label, agreed):
    async with at_home() as player:
        answers = []
        player.page.confirm("Is Q[s] sure?", "do [/] it", lambda: answers.append(True))
        await player.press("q")
        assert "Is Q[s] sure?" in player.text
        await player.click(label)
        assert (answers, player.page.question) == (agreed, None)


async def test_a_list_shows_brackets_as_written_and_lights_up_under_the_mouse():
    Path("[bold]Q[s].toml").write_text('map = "S . +1"')
    async with in_lab("grid", size=(140, 40)) as player:
        await player.press("o")
        x, y = player.find("[bold]Q[s].toml")
        before = look(player)
        await player.pilot.hover(offset=(x, y))
        await player.settle()
        assert [n for n, row in enumerate(look(player)) if row != before[n]] == [y]


async def test_a_click_on_the_answer_brings_the_focus_back_from_the_lab():
    async with in_lesson("bellman") as player:
        await player.press(*TO_A_NUMBER, *"12", "tab", "3")
        await player.click("12")
        await player.press("4")
        assert player.page.field.value == "412"


async def test_a_theme_is_previewed_and_kept_only_if_chosen():
    async with in_lab("grid") as player:
        dark = look(player)[0]
        assert player.app.theme == "rltui"
        await player.press("f4", "down")
        assert look(player)[0] != dark
        await player.press("escape")
        assert (look(player)[0], Progress().preference("theme")) == (dark, None)
        await player.press("f4", "down", "enter")
        assert "Themes" not in player.text
        await player.press("f4", "down", "escape")
        assert player.app.theme == Progress().preference("theme") == "rltui-light"


async def test_the_page_under_dialogs_follows_the_language_and_the_window():
    async with in_lab("grid") as player:
        await player.press("f2")
        await player.resize(140, 40)
        wanted = player.lines[0]
        await player.press("f2")
        await player.resize(80, 24)
        await player.press("?", "f3", "f2")
        await player.resize(20, 5)
        await player.resize(140, 40)
        assert player.lines[0] == wanted
        assert "詞彙表" in player.text
        assert not player.clipped


@pytest.mark.parametrize(
    "opening", [TO_A_NUMBER, ["escape", "5", "ctrl+s"]], ids=["answer", "prompt"]
)
async def test_the_stand_ins_for_vs_codes_keys_work_while_typing(opening):
    async with in_lesson("bellman") as player:
        await player.press(*opening, "7", "ctrl+n")
        assert player.app.animated
        await player.press("ctrl+o")
        for caps in ("F1 Ctrl+O", "F3 Ctrl+T", "F5 Ctrl+N", "Ctrl+P Ctrl+R"):
            assert caps in player.text
        await player.press("ctrl+o", "ctrl+t")
        assert "Type to search" in player.text
        await player.press("escape")
        assert player.page.field.value == "7"
        await player.press("ctrl+r", wait=False)
        assert type(player.page).__name__ == "CommandPalette"


async def test_in_vs_code_the_footer_names_the_key_that_works(monkeypatch):
    async with in_lab("grid") as player:
        monkeypatch.setenv("TERM_PROGRAM", "other")
        await player.press("ctrl+s")
        assert player.lines[-1].endswith("F1 help")
        monkeypatch.setenv("TERM_PROGRAM", "vscode")
        await player.press("a")
        assert player.lines[-1].endswith("Ctrl+O help")


@pytest.mark.parametrize("name", LABS)
async def test_the_stand_ins_are_no_labs_keys_and_edit_no_text(name):
    taken = {binding.key for binding in Binding.make_bindings(Field.BINDINGS)}
    async with in_lab(name) as player:
        for _ in player.page.lab.modes:
            taken.update(*(each.runs for each in player.page.own_keys()))
            await player.press("m")
    assert {"ctrl+w", "ctrl+s"} <= taken
    assert not taken & set(STAND_INS.values())


@pytest.mark.parametrize("opening", ["?", "f3", "f4", "o", "c", "ctrl+s"])
async def test_closed_pages_and_their_widgets_are_let_go(opening):
    async with in_lab("grid") as player:
        pages = []
        for _ in range(5):
            await player.press(opening)
            pages.append(list(map(weakref.ref, [player.app.screen, *player.app.screen.insets()])))
            await player.press("down", "escape")
        gc.collect()
        assert not any(part() for page in pages[1:-1] for part in page)
