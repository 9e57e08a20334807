import pytest

from rltui.labs.qlearn.learners import Learner
from rltui.labs.qlearn.listener import QUpdate
from rltui.ui.views.qlearn.scores import Scoring, draw_scores
from rltui.ui.views.qlearn.slider import draw_slider
from tests.labs.helpers import open_lab
from tests.labs.more_agents import MonteCarlo
from tests.ui.maps import robot, squares, words_on
from tests.ui.player import in_lab
from tests.ui.small_worlds import pixels_of, places_of, text_of


async def test_a_learner_is_steered_through_a_table_by_the_digits():
    async with in_lab("qlearn", "student") as player:
        assert "Choose for it: 1 scroll 2 study" in player.words
        await player.press("2", "1", "1")
        assert "class 3, study → asleep" in player.words
        assert "0.000 + 0.5 × (10.000 − 0.000) = 5.000" in player.words
        assert "1 of 500 episodes" in player.words and "edit" not in player.lines[0]


async def test_an_action_past_the_ninth_is_taken_by_its_name():
    async with in_lab("qlearn", "gambler", start="50") as player:
        await player.press("x", "6", "0", "enter")
        assert "There is no action" in player.words and not player.page.lab.moves()
        await player.press("backspace", "backspace", *"stake", "space", *"50", "enter")
        assert "50, stake 50 →" in player.words and player.page.lab.episodes_done() == 1


async def test_a_fall_from_the_books_cliff_is_told():
    async with in_lab("qlearn", "book-cliff") as player:
        await player.press("right")
        assert "(1,1) → sent back: target = reward + γ × best next = -100 + 1×0.000" in player.words


async def test_a_world_with_no_end_is_no_trouble():
    async with in_lab("qlearn", "jumps", episodes=2, most_moves=30) as player:
        await player.press("end")
        assert "This world has no end, so an episode is 30 moves" in player.words
        assert "never reach" not in player.words


@pytest.mark.parametrize("scene", ["robot", "student", "blackjack", "windy"])
async def test_every_mode_fits_in_both_languages(scene):
    async with in_lab("qlearn", scene, episodes=4, most_moves=20) as player:
        for _ in player.page.lab.modes:
            for key in ("space", "end", "f2", "f2"):
                await player.press(key)
                assert not player.clipped
            await player.press("m")


async def test_a_comparison_that_was_stopped_says_how_far_it_got():
    async with in_lab("qlearn", episodes=30) as player:
        lab = player.page.lab
        work = lab.start("compare")
        while (
            lab.mode.name != "compare"
            or not lab.mode.results
            or not lab.mode.results["sarsa"].episodes
        ):
            next(work)
        work.close()
        await player.press("f2", "f2")
        assert "Stopped at " in player.words and " of 100 agents." in player.words
        await player.press("space")
        assert "Stopped" not in player.words


async def test_an_agent_that_learns_at_the_end_has_its_updates_written_out_then(monkeypatch):
    monkeypatch.setattr(Learner, "kind", lambda _: MonteCarlo)
    async with in_lab("qlearn", map="S . +1", step_reward=0, gamma=1) as player:
        await player.press("right")
        assert "(1,1) →: reward 0 Its Q-value hasn't changed." in player.words
        await player.press("right")
        assert "(1.000 − 0.000)" in player.words and "= 0.500; other updates: 1" in player.words


async def test_q_values_that_do_not_fit_wait_for_v_and_then_follow_the_agent():
    async with in_lab("qlearn", "book-cliff") as player:
        await player.press("right")  # off the cliff: 0.5 × −100
        assert "-50" not in "".join(words_on(player, 1, 1)) and (12, 1) in squares(player)
        await player.press("v")
        assert "-50.0" in words_on(player, 1, 1) and (12, 1) not in squares(player)
        await player.press("up", *["right"] * 11)
        assert robot(player) == {(12, 2)} and "-0.50" in words_on(player, 11, 2)
        await player.press("v")
        assert "-0.50" not in words_on(player, 11, 2) and (1, 1) in squares(player)


async def test_the_whole_cliff_shows_its_q_values_in_a_large_window():
    async with in_lab("qlearn", "book-cliff", size=(140, 40)) as player:
        await player.press("right")
        assert "-50" in words_on(player, 1, 1) and len(squares(player)) == 48
        assert "v show values" in player.words


async def test_costs_are_called_costs():
    async with in_lab("qlearn", "robot", objective="min", episodes=5, size=(140, 40)) as player:
        assert "min" in player.lines[1]
        await player.press("a")
        assert "final cost" in player.words and "Mean cost per episode" in player.words


@pytest.mark.parametrize(
    ("scene", "mode"), [("book-cliff", ""), ("book-cliff", "m"), ("student", "")]
)
async def test_after_the_last_episode_the_footer_offers_a_restart(scene, mode):
    async with in_lab("qlearn", scene, episodes=3) as player:
        await player.press(*mode, "end")
        footer = player.lines[-1]
        assert footer.startswith(" r restart") and "Space" not in footer and "steer" not in footer
        await player.press("r")
        assert "0 of 3 episodes" in player.words and "Space" in player.lines[-1]


async def test_actions_that_do_not_fit_in_the_offer_are_marked():
    async with in_lab("qlearn", "gambler", start="7") as player:
        assert "4 stake 4" in player.words and "7 stake 7" not in player.words
        assert next(line for line in player.lines if "Choose for it" in line).rstrip()[-1] == "…"


async def test_q_learning_writes_out_each_update():
    async with in_lab("qlearn") as player:
        await player.press("up", "up", "right", "right", "right")
        assert "0.000 + 0.5 × (0.860 − 0.000) = 0.430" in player.words


def test_the_slider_draws_a_small_change_small_and_no_change_as_one_marker():
    def drawn(old, target):
        update = QUpdate(0, 0, old, target, 0.5, (old + target) / 2)
        block = draw_slider(update, (0, 1), 1, 60, 5)
        marks = (places_of(ink, pixels_of(block)) for ink in ("faint", "gold", "code"))
        columns = [x for places in marks for x, _ in places]
        return max(columns) - min(columns) + 1, " ".join(text_of(block))

    assert drawn(0.727, 0.733)[0] <= 3 < 35 < drawn(0.1, 0.9)[0]
    assert "no change" not in drawn(0.727, 0.733)[1]
    width, words = drawn(0.86, 0.86)
    assert width == 2 and "no change" in words


@pytest.mark.parametrize("seed", range(4))
def test_the_commonest_routes_on_the_cliff_arrive_and_sarsas_is_the_longer(seed):
    lab = open_lab("qlearn", "cliff", episodes=300, alpha=0.1, epsilon=0.1, seed=seed)
    lab.do("compare")
    edge, safe = (results.commonest()[0] for results in lab.mode.results.values())
    assert edge.reaches_end and safe.reaches_end
    assert len(lab.world.route(edge.policy)) == 9 < len(lab.world.route(safe.policy))


def test_a_negative_return_is_drawn_as_a_loss():
    lab = open_lab("qlearn", "cliff", episodes=300, alpha=0.1)
    lab.do("compare")
    block = draw_scores(lab.mode, Scoring(), 45, 9)
    assert "final return  nearer 0 is better" in "".join(text_of(block))
    assert places_of("bad", pixels_of(block)) and not places_of("good", pixels_of(block))


@pytest.mark.parametrize(
    ("learner", "written"),
    [
        ("n-step-sarsa", "target = -1 + 0.5×(-1) + 0.25×0.000 = -1.500"),
        ("expected-sarsa", "= -1 + 0.5×(-0.100) = -1.050"),
    ],
)
async def test_a_negative_factor_is_written_in_brackets(learner, written):
    world = {"map": "S . . . +1", "step_reward": -1, "gamma": 0.5, "alpha": 0.5, "epsilon": 0.8}
    async with in_lab("qlearn", learner=learner, n=2, **world) as player:
        await player.press("left", "left")  # two bumps
        assert written in player.words


async def test_double_qs_number_line_names_the_table_that_learned():
    async with in_lab("qlearn", "book-cliff", learner="double-q", size=(140, 40)) as player:
        await player.press("up")
        table = "Q1" if "new Q1 =" in player.words else "Q2"
        assert f"new {table} -0.500" in player.words and f"{table} 0.000" in player.words
        assert "new Q -0.500" not in player.words


@pytest.mark.parametrize("old", [0.1, 0.8])
def test_a_number_line_of_one_row_still_names_its_markers(old):
    update = QUpdate(0, 0, old, old + 0.1, 0.5, old + 0.05)
    (line,) = text_of(draw_slider(update, (0, 1), 1, 74, 1))
    assert f"Q {old:.3f}  target {old + 0.1:.3f}" in line
    assert line.startswith("0.00") and line.endswith("1.00")


async def test_the_error_chart_says_when_its_first_point_will_come():
    async with in_lab("qlearn", size=(140, 40)) as player:
        await player.press(*["enter"] * 4)
        assert "from episode 5" in player.text and not player.page.lab.errors
        await player.press("enter")
        assert "from episode" not in player.text and [*player.page.lab.errors] == [5]
