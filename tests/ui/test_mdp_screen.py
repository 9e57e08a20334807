import json
import random
import re
import threading

import pytest

from rltui.common.language import set_language
from rltui.labs import lab_class
from rltui.labs.scenes import bundled_scenes
from rltui.ui import scenes
from rltui.ui.drawing.lines import CLIPPED, spans, widest
from tests.ui.player import in_lab
from tests.ui.small_worlds import ODD, random_rows, text_of
from tests.ui.test_input import wheel


def row_of_cursor(player):
    return next(line for line in player.lines if re.match(" {2,3}▶ ", line)).split()[1:]


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
@pytest.mark.parametrize(
    ("scene", "arrows"), [("robot", 7), ("student", 10), ("random-walk", 10), ("bias", 4)]
)
async def test_a_small_scene_is_drawn_whole_with_its_panel_in_every_mode(scene, arrows, size):
    async with in_lab("mdp", scene, size=size) as player:
        for panel in ("Q = Σ", "Q = Σ", "rewards added up"):
            diagram = "\n".join(player.lines[2:]).partition("± reward")[0].partition("“")[0]
            labels = re.findall(r"[^\w ] (?:\d+% [-+][\d.]+|\d+%|[-+]\d+|0) (?=[^\w ]| )", diagram)
            assert len(labels) == arrows, player.text
            assert panel in player.text
            await player.press("m")


async def test_sweeps_fill_the_boxes_and_star_the_best_actions():
    async with in_lab("mdp", "student") as player:
        assert player.text.count("★") == 1  # the legend's
        assert "←→ look" in player.text
        await player.press("end")
        boxes = next(line for line in player.lines if "8.000" in line)
        assert re.findall(r"[\d.]+", boxes) == ["6.000", "6.000", "8.000", "10.000", "0.000"]
        assert sorted(re.findall(r"★ (\w+)", player.text)) == ["best", "quit", *["study"] * 3]
        assert "9.400" not in player.text
        await player.press("m")
        assert "9.400" in player.text


async def test_a_policy_is_called_best_only_once_it_has_settled():
    async with in_lab("mdp", "robot", method="policy") as player:
        await player.press("space")
        assert "★ policy" in player.text
        await player.press("end")
        assert "★ best" in player.text


async def test_the_arrows_follow_the_order_of_the_boxes_and_a_click_picks_one():
    async with in_lab("mdp", "random-walk") as player:
        seen = []
        for _ in range(4):
            await player.press("left")
            seen.append(player.page.lab.looking_at())
        assert seen == ["B", "A", "left end", "left end"]
        assert "“left end” is terminal" in player.words
        await player.click("50% +1")
        assert "“E”, next update" in player.text


async def test_t_switches_between_the_diagram_and_the_table():
    async with in_lab("mdp", "robot") as player:
        await player.press("end", "t", "down")
        assert row_of_cursor(player)[:2] == ["low", "21.260"]
        assert "▼" not in player.text
        await player.click("t diagram")
        assert "recharge ★" in player.text


async def test_a_large_world_gives_the_backup_diagram_of_the_state_found():
    async with in_lab("mdp", "gambler") as player:
        await player.press("end", "/", "5", "0", "enter")
        assert row_of_cursor(player)[:2] == ["50", "0.400"]
        await player.press("t")
        assert re.search(r"stake 50.*★.*40% \+1.*100", player.text, re.DOTALL)


async def test_keys_and_the_mouse_move_through_a_long_table():
    async with in_lab("mdp", "taxi") as player:
        lab = player.page.lab
        await player.press("home", "up")
        assert row_of_cursor(player)[0] == "0"
        rows = sum(bool(re.match(r"  [▶ ] \d+ +0\.000", line)) for line in player.lines)
        await player.press("pagedown", "pagedown", "pageup", "down")
        assert row_of_cursor(player)[0] == str(rows + 1)
        await player.click(f"{rows + 3}       0.000")
        assert lab.cursor == rows + 3


async def test_a_click_on_the_ruler_jumps_through_the_table():
    async with in_lab("mdp", "gambler") as player:
        y, ruler = next((y, line) for y, line in enumerate(player.lines) if "━▲" in line)
        left, right = re.search("[─━▲]{20,}", ruler).span()
        await player.pilot.click(offset=((left + right) // 2, y))
        await player.settle()
        assert row_of_cursor(player)[0] == "49"


async def test_a_search_goes_on_to_the_next_match_and_says_when_there_is_none():
    async with in_lab("mdp", "gambler") as player:
        await player.press("/", "7", "enter")
        assert row_of_cursor(player)[0] == "7"
        assert "Match 1 of 19" in player.text
        await player.press("/", "enter")
        assert row_of_cursor(player)[0] == "17"
        await player.press("/", "[", "/", "]", "enter")
        assert "No state has “[/]” in its name." in player.text
        await player.press("escape")
        assert row_of_cursor(player)[0] == "17"


async def test_a_map_opens_as_a_table_of_its_squares():
    async with in_lab("mdp", str(bundled_scenes(lab_class("grid"))["jumps"])) as player:
        await player.press("end", "/", *"2,5", "enter")
        assert row_of_cursor(player)[:2] == ["(2,5)", "24.419"]


async def test_a_walk_is_steered_by_arrows_digits_and_clicks():
    async with in_lab("mdp", "student") as player:
        await player.press("m", "m")
        assert "2 study → class 2 -2" in player.words
        assert "★" not in player.text
        await player.press("down", "enter")
        assert "In “class 2”, choose:" in player.text
        await player.press("1")
        assert "pub → 20% class 1 +1" in player.words
        await player.click("study → asleep")
        assert "The walk ended in “asleep”." in player.text
        assert "discounted return 6.000" in player.words
        await player.press("a", "space")
        assert "In “class 1”, choose:" in player.text
        assert "★study" in player.text


async def test_a_wide_screen_shows_a_tables_last_move_even_if_it_was_a_poor_one():
    async with in_lab("mdp", "gambler", size=(140, 40)) as player:
        await player.press("end", "m", "m", "7")
        assert "stake 7" in " ".join(line[:80] for line in player.lines).split("Values of")[0]
        assert "The last move" in player.text


async def test_what_a_lesson_hides_is_not_given_away():
    async with in_lab("mdp", "student") as player:
        player.page.hidden_parts = lambda: ("values", "arrows", "microscope", "chart")
        await player.press("end")
        assert not re.search(r"★|route|\d\.\d{3}", player.text)


@pytest.mark.parametrize("seed", range(6))
async def test_any_small_world_fits_any_room_in_every_mode(seed, tmp_path):
    rng = random.Random(seed)
    names = [name for name in ODD if name.isprintable() and len(name) < 40]
    rows = json.dumps(random_rows(rng, names, names), ensure_ascii=False)
    (tmp_path / "odd.toml").write_text(f"transitions = {rows}", encoding="utf-8")
    settings = {
        "gamma": rng.choice([0.9, 1]),
        "method": rng.choice(["value", "policy", "random"]),
        "objective": rng.choice(["max", "min"]),
    }
    set_language(rng.choice(["en", "zh-TW"]))
    async with in_lab("mdp", "odd.toml", **settings) as player:
        for key in ["space", "right", "t", "t", "m", "end", "t", "m", "enter", "space", "a", "t"]:
            await player.press(key)
            for width, height in [(80, 13), (80, 22), (100, 30), (140, 38)]:
                block = player.page.view.draw(width, height)
                shown = "\n".join(text_of(block))
                assert len(block) <= height, shown
                assert widest(block) <= width, shown
                assert not any(CLIPPED in span.ink for line in block for span in spans(line)), shown


async def test_the_wheel_moves_through_a_long_table():
    async with in_lab("mdp", "gambler") as player:
        first = player.page.lab.cursor
        await wheel(player, "down")
        assert player.page.lab.cursor > first
        await wheel(player, "up")
        assert player.page.lab.cursor == first


async def test_one_letter_names_leave_the_microscope_its_last_column():
    async with in_lab("mdp", "random-walk", size=(140, 40)) as player:
        assert "B 0.5 × (0 + 1 × 0.000) = 0.000" in player.words


async def test_the_settings_name_the_method_in_full():
    async with in_lab("grid", method="policy") as player:
        await player.press("s")
        assert "‹policy iteration›" in player.words


async def test_values_that_are_all_zero_say_so_in_the_empty_frame():
    async with in_lab("mdp", "blackjack") as player:
        assert "All are 0 so far." in player.words
        await player.press("space")
        assert "All are 0" not in player.words
        assert "Values of all 203 states" in player.words


@pytest.mark.parametrize("height", range(7, 14))
async def test_the_log_axis_always_has_both_its_ends(height):
    async with in_lab("mdp") as player:
        await player.press("end")
        assert "".join(text_of(player.page.view.chart(36, height))).count("┤") >= 2


@pytest.mark.parametrize(("reward", "shown"), [("1", "s0"), ("lots", "line 20001")])
async def test_a_big_file_is_read_in_the_background(tmp_path, monkeypatch, reward, shown):
    monkeypatch.chdir(tmp_path)
    rows = [f"s{n},go,s{n + 1},1,{reward if n == 19_999 else 0}" for n in range(20_000)]
    (tmp_path / "a.csv").write_text("\n".join(["state,action,next state,chance,reward", *rows]))
    async with in_lab("mdp") as player:
        await player.press("o")
        await player.click("Open a file")
        await player.press(*"a.csv", "enter")
        await player.settle()
        assert shown in player.words
        assert "Reading" not in player.text
        assert ("recycling" in player.text) == (reward == "lots")


async def test_a_read_that_is_given_up_says_so_and_holds_nothing_up(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text("x" * 300_000)
    gate = threading.Event()
    monkeypatch.setattr(scenes, "open_scene", lambda *_: gate.wait())
    async with in_lab("mdp") as player:
        await player.press("o")
        await player.click("Open a file")
        await player.press(*"a.csv", "enter", "m", wait=False)
        assert "Stopped reading the file." in player.text
        await player.press("end")
        assert "settled" in player.text
        await player.press("o")
        await player.click("Open a file")
        await player.press(*"a.csv", "enter", wait=False)
    gate.set()


async def test_a_walk_is_set_beside_its_own_start_and_a_crowd_beside_the_mean():
    rows = [["near", "go", "end", 1, 10], ["far", "go", "near", 1, 0]]
    async with in_lab(
        "mdp", transitions=rows, start={"near": 0.5, "far": 0.5}, gamma=0.5
    ) as player:
        await player.press("m", "m", "end")
        earned = re.search(r"discounted return (\S+)", player.words)[1]
        assert f"this start's value {earned}" in player.words
        await player.press("a")
        assert "the starts' mean value 7.500" in player.words


async def test_policy_iteration_has_work_to_do_and_then_offers_a_restart():
    async with in_lab("mdp", "gambler", method="policy") as player:
        await player.press("space", "space")
        assert re.search(r"actions changed: [1-9]", player.words)
        await player.press("end")
        assert player.lines[-1].startswith(" r restart") and "Space" not in player.lines[-1]
        await player.press("r")
        assert "Space evaluate" in player.lines[-1]


async def test_a_reward_with_no_room_loses_digits_and_keeps_its_form():
    rows = [["a", "go", f"s{n}", "1/12", 49.7988] for n in range(12)]
    async with in_lab("mdp", transitions=rows) as player:
        await player.press("t")
        assert "+49.8 +49.8" in player.words


async def test_settled_policy_iteration_lists_every_tied_best_action():
    async with in_lab("mdp", "gambler", method="policy") as player:
        await player.press("end")
        assert "settled" in player.words and "stake 1, stake 24" in player.words


async def test_the_gamblers_money_is_listed_in_order():
    async with in_lab("mdp", "gambler") as player:
        assert list(player.page.lab.world.states) == [*map(str, range(1, 101)), "0"]
