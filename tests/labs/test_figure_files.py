"""Figures as a teacher writes and changes them."""

import gc
import re
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.common.errors import InputError
from rltui.common.language import speaking
from rltui.common.work import complete
from rltui.labs.figures import Experiment, bundled_figures, open_figure
from rltui.labs.settings import settings_of
from rltui.labs.world.tables import AnyWorldSettings
from rltui.numerics.jobs import running
from tests.labs.helpers import answer, figure_lines

SMALL = """
lab = "qlearn"
y = "return"
settings = { runs = 5, episodes = 8 }

[[line]]
name = "careful"
settings = { epsilon = 0.1 }

[[line]]
settings = { epsilon = 0.5 }
"""


def written(text):
    Path("mine.toml").write_text(text, "utf-8")
    return "mine.toml"


def computed(name, **settings):
    experiment = Experiment(open_figure(name).changed(settings), 0)
    complete(experiment.compute())
    return experiment


def test_a_line_is_named_by_its_settings_unless_it_has_a_name():
    assert [line.name for line in figure_lines(written(SMALL))] == ["careful", "epsilon = 0.5"]


def test_a_figure_of_one_run_is_the_labs_own_run():
    (line, _) = figure_lines(written(SMALL), runs=1, episodes=10)
    assert line.y[-1] == pytest.approx(answer("qlearn", epsilon=0.1, episodes=10)["final_return"])
    assert np.isnan(line.se).all()


def test_a_sweeps_point_is_the_mean_of_the_curve_at_that_setting():
    sweep = 'x = "alpha"\nvalues = ["1/2", 0.1]' + SMALL
    (swept, _) = figure_lines(written(sweep))
    curves = [figure_lines(written(SMALL), alpha=alpha)[0].y.mean() for alpha in (0.1, 0.5)]
    assert (swept.x.tolist(), swept.y) == ([0.1, 0.5], pytest.approx(curves))


def test_a_line_is_the_same_whatever_else_is_drawn_and_differs_by_seed():
    both = figure_lines(written(SMALL))
    (alone,) = figure_lines(written(SMALL.replace('[[line]]\nname = "careful"\nsettings = { epsilon = 0.1 }', "")))  # fmt: skip
    assert alone.y.tolist() == both[1].y.tolist() != figure_lines("mine.toml", 1)[0].y.tolist()


def test_a_scene_is_found_beside_the_figure(tmp_path):
    (tmp_path / "class").mkdir()
    Path("class/hall.toml").write_text('map = "S +1"\nstep_reward = 0\ngamma = 1')
    Path("class/f.toml").write_text('scene = "hall.toml"' + SMALL)
    assert figure_lines("class/f.toml")[0].y.tolist() == [1] * 8


def test_names_follow_the_knobs_and_the_language():
    figure = open_figure("2.3").changed({"initial": 2, "epsilon": "1/4"})
    assert [line.label() for line in figure.lines] == ["first guess 2, ε = 0", "first guess 0, ε = 0.25"]  # fmt: skip
    assert [line.settings[0].initial for line in figure.lines] == [2, 0]
    assert figure.notices() == ["[[line]] 2 keeps its own initial."]
    with speaking("zh-TW"):
        (line,) = figure_lines("windy", learner="q-learning", runs=1, episodes=1)
    assert (line.name, line.label) == ("Q-learning, α = 0.5", "Q 學習, α = 0.5")


@given(st.text(st.sampled_from("ab{}[]$\\/貪_0 ")).filter(str.strip))
def test_any_other_name_stays_as_it_is(name):
    assert open_figure(written(SMALL.replace('"careful"', f"'{name}'"))).lines[0].label() == name


@pytest.mark.parametrize("name", bundled_figures())
def test_a_copy_keeps_its_comments_and_what_was_turned(name):
    figure = open_figure(name)
    assert figure.text(Path()) == bundled_figures()[name].read_text("utf-8")
    turned = figure.changed({knob.name: figure.value(knob.name) for knob in figure.knobs})
    turned = turned.changed({"runs": 7})
    copy = open_figure(written(turned.text(Path())))
    assert [line.settings for line in copy.lines] == [line.settings for line in turned.lines]
    assert copy.value("runs") == 7 and turned.text(Path()).count("#") == figure.text(Path()).count(
        "#"
    )


@pytest.mark.parametrize("folder", ["mine", ".", "other", "mine/below"])
def test_a_copy_in_another_folder_keeps_its_own_scenes(tmp_path, folder):
    for each in ("mine/below", "other"):
        (tmp_path / each).mkdir(parents=True)
    for each, gamma in (("mine", 0.5), (".", 0.1), ("other", 0.2), ("mine/below", 0.3)):
        (tmp_path / each / "a.toml").write_text(f"gamma = {gamma}")
    (tmp_path / "mine/b.toml").write_text("gamma = 0.6")
    (tmp_path / "mine/figure.toml").write_text(f'scene = "a.toml"{SMALL}scene = "b.toml"')
    copy = tmp_path / folder / "copy.toml"
    copy.write_text(open_figure(tmp_path / "mine/figure.toml").text(copy.parent))
    assert [line.settings[0].gamma for line in open_figure(copy).lines] == [0.5, 0.6]


@pytest.mark.parametrize("name", bundled_figures())
def test_every_knob_changes_the_figure(name):
    figure = open_figure(name)
    small = {"runs": 2, figure.lab.counted: 3 if name in ("7.2", "8.2") else 30}
    usual = [line.y.tolist() for line in figure_lines(name, **small)]
    others = {"learner": "q-learning", "arms": 5, "planning": 1, "centre": 0, "c": 0.1}
    for knob in (knob for knob in figure.knobs if knob.name not in small):
        assert knob.name in {*settings_of(figure.lab.settings_type), *figure.form.numbers}
        lines = figure_lines(name, **small, **{knob.name: others.get(knob.name, 0.7)})
        assert [line.y.tolist() for line in lines] != usual, knob.name


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"qlearn"', '"grid"', "no lab with figures “grid”. Choose from: slots, qlearn, predict"),
        ('"return"', '"retrun"', "y: There is no measure “retrun”. Did you mean “return”?"),
        ('"return"', '"share"', "Write it as share[an action's name]"),
        ('"return"', '"share[sideways]"', "There is no action “sideways”"),
        ('y = "return"', "", "Add the key “y”"),
        ("[[line]]", "[[lines]]", "no key “lines”. Did you mean “line”?"),
        ("settings = { epsilon = 0.5 }", "epsilon = 0.5", "go inside settings"),
        ("settings = { epsilon = 0.5 }", 'x = "alpha"', "Move “x” above the first [[line]]"),
        ("epsilon = 0.5", "epsilno = 0.5", "[[line]] 2: There is no setting “epsilno”"),
        ("epsilon = 0.5", "epsilon = -1", "[[line]] 2: epsilon must be a number from 0 to 1"),
        ("epsilon = 0.5", "epsilon = .5", 'Put quotes round the number: ".5"'),
        ("lab =", "values = [1/128, 1]\nlab =", 'Put quotes round the number: "1/128"'),
        ("[[line]]", "[line]", "Each line begins with [[line]]"),
        ("runs = 5", "runs = 0", "runs must be a whole number"),
        ('name = "careful"', 'name.fr = "prudent"', "no language “fr”"),
        ("lab =", 'x = "alpha"\nlab =', "Give the values of alpha"),
        ("lab =", "values = [1]\nlab =", "Name the setting that the values are for"),
        ("lab =", 'x = "alpah"\nvalues = [1]\nlab =', "Did you mean “alpha”?"),
        ("lab =", 'x = "alpha"\nvalues = [nan]\nlab =', "values: "),
        ("lab =", 'x = "alpha"\nvalues = [0, 1]\nlog = true\nlab =', "must be above 0"),
        ("lab =", 'x = "epsilon"\nvalues = [0, 1]\nlab =', "is on the x axis"),
        ("lab =", f'x = "alpha"\nvalues = {[0.5] * 101}\nlab =', "past the limit of 100"),
        ("lab =", 'knobs = ["epsilno"]\nlab =', "knobs: There is no setting “epsilno”"),
        ("lab =", "numbers = { step = 1 }\nlab =", "No line's settings use {step}"),
        ("lab =", "x_low = nan\nlab =", "x_low must be"),
        (
            "epsilon = 0.5",
            'rivals = ["sarsa", "dyna-q"]',
            "mine.toml: [[line]] 2: A line takes one",
        ),
        ("lab =", 'scene = "nowhere"\nlab =', "no scene “nowhere”"),
        ("lab =", "y_low = 2\ny_high = 1\nlab =", "y_low must be below y_high"),
        ("lab =", "y_low = nan\nlab =", "y_low must be below y_high"),
        ("settings = { epsilon = 0.5 }", "[[line]]\n" * 11, "past the limit of 12"),
        ("settings = { epsilon = 0.5 }", 'name = "careful"', "Two lines are named “careful”"),
    ],
)
def test_a_mistake_is_named(old, new, said):
    with pytest.raises(InputError) as refusal:
        Experiment(open_figure(written(SMALL.replace(old, new))), 0)
    assert said in str(refusal.value)


def test_too_much_work_is_refused_before_any_is_done():
    with pytest.raises(InputError, match="past the limit"):
        open_figure("2.6").changed({"runs": 100_000})


def test_a_limit_of_the_y_axis_gives_way_rather_than_hide_a_line():
    assert computed("cliff", runs=30, episodes=200).chart().y.low == -100
    for epsilon in (0.2, 0.4):
        chart = computed("cliff", runs=30, episodes=200, epsilon=epsilon).chart()
        settled = min(line.y[100:].min() for line in chart.series)
        assert 1.3 * settled < chart.y.low < settled


def test_a_lines_rival_is_its_learner():
    rival = figure_lines(written(SMALL.replace("epsilon = 0.5", 'rivals = ["dyna-q planning=9"]')))
    plain = figure_lines(
        written(SMALL.replace("epsilon = 0.5", 'learner = "dyna-q", planning = 9'))
    )
    assert rival[1].y.tolist() == plain[1].y.tolist()


@pytest.mark.parametrize(
    ("name", "setting"),
    [("random-walk", "td_alpha"), ("7.2", "n_step_alpha"), ("mine.toml", "alpha"), ("2.2", "y"), ("2.2", "title")],
)  # fmt: skip
def test_nothing_turns_that_would_make_a_name_or_an_axis_untrue(name, setting):
    text = SMALL.replace("runs = 5", 'alpha = "{step}", runs = 5').replace("careful", "α = {step}")
    written("numbers = { step = 0.5 }" + text)
    with pytest.raises(InputError, match="edit the figure's file"):
        open_figure(name).changed({setting: 0.9})


def test_a_lines_own_step_size_beats_a_shared_one_of_another_name():
    text = (
        'lab = "predict"\ny = "error"\nsettings = { td_alpha = 0 }\n[[line]]\nsettings.alpha = 0.5'
    )
    assert open_figure(written(text)).lines[0].settings[0].td_alpha == 0.5


def test_a_knob_that_has_become_the_x_axis_is_left_out():
    text = 'x = "alpha"\nvalues = [0.1, 1]\n' + open_figure("cliff").text(Path())
    assert [knob.name for knob in open_figure(written(text)).knobs] == [
        "epsilon",
        "episodes",
        "runs",
    ]


@pytest.mark.parametrize(("typed", "name"), [(5, "ε = 0.05"), ("1/3", "ε = 0.3333"), (0.01, "ε = 0.01 (2)")])  # fmt: skip
def test_a_name_shows_the_number_that_was_used(typed, name):
    assert figure_lines("2.2", epsilon=typed, runs=1, pulls=1)[2].name == name


def test_it_says_what_the_curves_alone_would_not():
    cut, *_ = computed("cliff", runs=2, episodes=3, most_moves=5).notices()
    assert cut == "SARSA: Every episode was cut short by most_moves (5): none reached an exit."
    assert "plans on luck" in computed("8.2", runs=1, episodes=2, slip=0.2).notices()[0]
    assert "cut short" in computed("7.2", runs=2, most_moves=3).notices()[0]


def test_a_caption_has_what_it_takes_to_get_the_same_again():
    assert computed("cliff", runs=2, episodes=2, epsilon=0.2, gamma=0.9).footnote() == (
        "After Sutton and Barto's example 6.6. The mean of 2 runs, with seed 0. "
        "(epsilon = 0.2, alpha = 0.5, gamma = 0.9)"
    )
    uneven = written(SMALL.replace("epsilon = 0.5", "runs = 9"))
    assert computed(uneven).caption() == "The mean of 5–9 runs, with seed 0."


@pytest.mark.parametrize(("name", "said"), [("6.6", "mean “cliff”"), ("mine", "mean “mine.toml”"), ("6.7", "Choose from"), ("clif", "mean “cliff”")])  # fmt: skip
def test_a_near_miss_finds_its_figure(name, said):
    written(SMALL)
    with pytest.raises(InputError, match=said):
        open_figure(name)


def test_a_sweep_builds_its_world_once(monkeypatch):
    built, build = [], AnyWorldSettings.world
    monkeypatch.setattr(AnyWorldSettings, "world", lambda self: built.append(1) or build(self))
    figure = open_figure(written('x = "alpha"\nvalues = [0.1, 0.2]' + SMALL))
    Experiment(figure.changed({"gamma": 0.123}), 0)
    assert len(built) == 1


@pytest.mark.parametrize("name", ["2.2", "2.6", "cliff"])
def test_every_line_shows_long_before_the_end(name, monkeypatch):
    monkeypatch.setattr(
        running._compiler, "is_ready_for", lambda _: False
    )  # as when it has just started
    experiment = Experiment(open_figure(name), 0)
    work = experiment.compute()
    while not experiment.runs_done:
        next(work)
    assert experiment.runs_done <= experiment.runs / 4
    assert all(np.isfinite(line.y).all() for line in experiment.chart().series)
    work.close()


@pytest.mark.parametrize(("name", "steps"), [("2.2", "pulls"), ("6.5", "episodes"), ("random-walk", "episodes")])  # fmt: skip
def test_a_finished_figure_keeps_nothing_for_each_run(name, steps):
    def kept(runs):
        figure = open_figure(name).changed({"runs": runs, steps: 2})
        tracemalloc.start()
        experiment = Experiment(figure, 0)
        complete(experiment.compute())
        gc.collect()
        ours = [tracemalloc.Filter(True, "*/rltui/labs/*")]
        traces = tracemalloc.take_snapshot().filter_traces(ours).traces
        tracemalloc.stop()
        return sum(trace.size for trace in traces)

    assert kept(600) < kept(30) + 4000


def test_a_chinese_caption_names_its_settings_in_chinese():
    with speaking("zh-TW"):
        for name in bundled_figures():
            said = " ".join(open_figure(name).conditions())
            assert not re.search("[a-z_]{3}", said), name
