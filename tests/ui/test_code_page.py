import re

import pytest

from rltui.common.language import LANGUAGES, set_language
from rltui.course.session import Phase
from rltui.labs import LABS
from tests.ui.player import in_lab, in_lesson
from tests.ui.test_every_screen import QUICK


def running(player):
    """The marked line, and the values under it."""
    rows = [y for y, line in enumerate(player.lines) if line.startswith("▶")]
    assert len(rows) == 1, player.text
    code = [line.partition("│")[0].rstrip(" ▁▂▃▄▅▆▇") for line in player.lines]  # the scrollbar
    values = (line.partition("┆")[2] for line in code[rows[0] + 1 :])
    return code[rows[0]][1:].strip(), " ".join(" ".join(values).split())


async def run_to(player, start):
    for _ in range(200):
        if running(player)[0].startswith(start):
            return
        await player.press("space")
    raise AssertionError(start)


async def test_opening_takes_no_step_and_says_what_to_press():
    async with in_lab("qlearn") as player:
        before = player.text
        await player.press("c")
        assert "def train(env, agent, episodes, moves):" in player.text
        assert "Press Space to run one step" in player.text
        assert "▶" not in player.text
        await player.press("pagedown")
        assert "def train(" not in player.text
        await player.press("pageup")
        assert "def train(" in player.text
        await player.press("c")
        assert player.text == before


async def test_a_move_is_followed_to_its_update_with_names_and_the_labs_own_numbers():
    async with in_lab("qlearn", alpha=0.5) as player:
        lab = player.page.lab
        await player.press("c", "space")
        assert running(player)[0].startswith("while env.episodes")
        await run_to(player, "action = agent.act(state)")
        assert re.fullmatch(r"state = \d+ ‹\(1,1\)›", running(player)[1])
        await player.press("space")
        assert running(player)[0].startswith("return epsilon_greedy")
        await player.press("backspace", "enter")
        assert re.search(r"action → \d ‹(up|down|left|right)›", running(player)[1])
        await run_to(player, "self.q[state, action] +=")
        assert running(player)[1] == "alpha = 0.5 target = -0.04 self.q[state, action]: 0 → -0.02"
        assert "train › learn › update" in player.text
        await player.press("end")
        assert "this step's last line" in player.words
        assert lab.read("moves") == 1
        await player.press("space")
        assert lab.read("moves") == 2
        assert " 1 of " in player.lines[0]


async def test_space_keeps_to_the_algorithm_and_i_goes_inside_its_helpers():
    async with in_lab("qlearn", epsilon=0.2) as player:
        await player.press("c", "space")
        assert "i go inside" in player.lines[-1]
        seen = []
        while not running(player)[0].startswith("self.q[state, action] +="):
            await player.press("space")
            seen.append(running(player))
            assert not re.search("› (greedy|any_allowed|step) ", player.text)
        assert len(seen) < 25
        assert re.fullmatch(
            r"roll = 0\.\d+ epsilon = 0.2 → (True|False)", dict(seen)["if roll < epsilon:"]
        )
        while "env.step(" not in running(player)[0]:
            await player.press("backspace")
        await player.press("backspace", "i", "space")
        assert running(player)[0].startswith("self.outcome = roll_outcome(")
        await player.press("i")
        assert "train › step › roll_outcome" in player.text


async def test_the_running_line_comes_back_into_view_after_scrolling():
    async with in_lab("chain") as player:
        await player.press("c", "space", "pagedown")
        assert "▶" not in player.text
        await player.press("space")
        assert running(player)[0].startswith("state = throw(")


async def test_a_wide_screen_shows_the_lab_beside_the_code():
    async with in_lab("grid", size=(140, 40)) as player:
        await player.press("c", "space")
        assert "Sweep 1" in player.text
        await player.press("end", "space")
        assert "Sweep 2" in player.text


async def test_policy_iteration_is_listed_whole_and_each_half_runs():
    async with in_lab("mdp", method="policy") as player:
        lab = player.page.lab
        await player.press("c", "space")
        await run_to(player, "new[state] = q_value(")
        await player.press("enter")
        assert f"→ {lab.value('high'):.3g}" in running(player)[1]
        await player.press("end", "space")
        await run_to(player, "self.policy[state] = action")
        assert "‹recharge›" in running(player)[1]


@pytest.mark.parametrize("method", ["value", "policy"])
@pytest.mark.parametrize("side", [8, 40])
async def test_a_big_world_is_followed_at_the_cursor_and_its_step_done_whole(method, side):
    wide = (". " * side + "\n") * side + "S " + ". " * (side - 2) + "+1"
    async with in_lab("grid", map=wide, method=method) as player:
        lab = player.page.lab
        await player.press("up", "right", "c", "space")
        await run_to(player, "for outcome in outcomes(")
        assert "only the cursor's is shown: (2,2)." in player.words
        assert "‹(2,2)›" in running(player)[1]
        await player.press("end")
        assert "That was this step's last line" in player.words
        assert lab.read("sweeps") == 1


async def test_a_step_too_long_to_keep_says_so_and_is_done_whole():
    many = [["here", "go", f"s{n}", "1/400", n] for n in range(400)]
    async with in_lab("mdp", transitions=many) as player:
        lab = player.page.lab
        await player.press("c", "space", "end")
        assert "first 1,000 lines are shown; the rest are skipped" in player.words
        assert lab.value("here") == pytest.approx(199.5)


@pytest.mark.parametrize(
    ("key", "why"), [("e", "Nothing runs in the editor"), ("end", "This run is over")]
)
async def test_where_space_takes_no_step_it_pages_through_the_listing(key, why):
    async with in_lab("grid") as player:
        lab = player.page.lab
        await player.press(key, "c")
        revision, first = lab.revision, player.lines[2]
        assert why in player.words
        await player.press("space")
        assert lab.revision == revision
        assert player.lines[2] != first


async def test_the_true_clicks_stay_secret_while_you_choose_by_hand():
    async with in_lab("ads") as player:
        await player.press("m", "m", "m", "c", "space")
        await run_to(player, "if roll <")
        assert running(player)[1] in ("→ True", "→ False")
        assert "average =" not in player.text
        await run_to(player, "return (count * mean")
        assert "count = 0" in running(player)[1]


async def test_a_lesson_notices_steps_and_no_line_runs_ahead_of_its_predictions():
    async with in_lesson("one-visitor") as player:
        session, lab = player.page.session, player.page.lab
        await player.press("c", "space", "end")
        assert running(player)[0] == "shop = shops.next_visitor()"
        assert session.phase is Phase.DONE
        await player.press("space")
        assert lab.stage() == 1
        assert "The lesson keeps the lab still" in player.words
        await player.press("escape", "pagedown", "pagedown", "c", *["space", "end"] * 3)
        assert running(player)[0] == "clicks = shops.show(shop, ad)"
        assert running(player)[1].endswith(f"clicks → {lab.last_reward():.0f}")
        await player.press("escape", "pagedown", "c", "space")
        assert (session.phase, lab.stage()) == (Phase.ASKING, 5)
        assert "▶" not in player.text


LESSON = """
id = "hidden"
title = "Hidden"
lab = "chain"
[[step]]
id = "play"
text = "Play."
hide = ["exact"]
allow = ["step"]
[[step]]
id = "ask"
text = "How many?"
predict = { fact = "steps_taken" }
[[step]]
id = "again"
text = "Play."
allow = ["step"]
"""


async def test_values_are_hidden_while_a_lesson_hides_what_it_may_ask_about(tmp_path):
    (tmp_path / "hidden.toml").write_text(LESSON)
    async with in_lesson("hidden", course=tmp_path) as player:
        await player.press("c", "space")
        assert running(player)[1] == ""
        assert "hidden until you have made" in player.words
        await player.press("escape", "pagedown", "pagedown", "c", "space")
        assert running(player)[1] == "steps = 1"


@pytest.mark.parametrize(("part", "hidden"), [("chart", False), ("values", True)])
async def test_a_sweeps_values_are_hidden_only_if_the_board_hides_them(tmp_path, part, hidden):
    lesson = LESSON.replace("chain", "grid").replace("exact", part).replace("steps_taken", "sweeps")
    (tmp_path / "hidden.toml").write_text(lesson)
    async with in_lesson("hidden", course=tmp_path) as player:
        await player.press("c", "space")
        assert ("hidden until you have made" in player.words) == hidden


@pytest.mark.parametrize("name", LABS)
async def test_a_line_is_marked_in_every_mode_and_nothing_is_clipped(name):
    async with in_lab(name, **QUICK.get(name, {})) as player:
        lab = player.page.lab
        for _ in lab.modes:
            await player.press("r", "c", "space")
            for size, language in zip([(80, 24), (140, 40)], LANGUAGES, strict=True):
                set_language(language)
                await player.resize(*size)
                for key in ("right", "right", "enter", "right", "end", "left"):
                    assert lab.mode.edits or running(player), lab.mode.name
                    assert not player.clipped, player.text
                    await player.press(key)
            await player.press("escape", "m")


async def test_numbers_are_rounded_as_the_lab_rounds_them():
    async with in_lab("chain") as player:
        await player.press("c", *["space"] * 6, "end")
        assert "[0.338, 0.213, 0.45]" in player.words
