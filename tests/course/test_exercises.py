import pytest

from rltui.common.work import complete
from rltui.course.exercises import EXERCISES
from rltui.course.grading import exercise_file, grade

RIGHT = {
    "running_mean": "return mean + (reward - mean) / (count + 1)",
    "epsilon_greedy": "best = [i for i, m in enumerate(means) if m == max(means)]\n"
    "return rng.integers(len(means)) if rng.random() < epsilon else rng.choice(best)",
    "softmax": "w = [exp((v - max(values)) / tau) for v in values]\nreturn [x / sum(w) for x in w]",
    "ad_target": "return predicted[:ad] + [reward] + predicted[ad + 1:]",
    "chain_step": "return np.array(distribution) @ np.array(matrix)",
    "bellman": "return reward + gamma * max(np.dot(chances, values))",
    "q_update": "return q + alpha * (reward + gamma * max(next_q) - q)",
}
SLIPS = [
    ("running_mean", "return (mean + reward) / 2", "as much say"),
    ("running_mean", "return mean + (reward - mean) / count", "count + 1"),
    ("epsilon_greedy", RIGHT["epsilon_greedy"].replace("rng.choice(best)", "best[0]"), "first of the ties"),
    ("epsilon_greedy", RIGHT["epsilon_greedy"].replace("< epsilon", "> epsilon"), "wrong way round"),
    ("epsilon_greedy", "best = int(np.argmax(means))\nreturn 1 - best if rng.random() < epsilon else best", "the favourite too"),
    ("epsilon_greedy", "return max(means)", "a position (an int) from 0 to 1"),
    ("softmax", RIGHT["softmax"].replace(" - max(values)", ""), "overflows"),
    ("softmax", "w = np.exp(np.array(values) / tau)\nreturn w / w.sum()", "overflows"),
    ("softmax", RIGHT["softmax"].replace(" / tau", ""), "leaves out τ"),
    ("softmax", "return [exp(v / tau) for v in values]", "add up to 1"),
    ("ad_target", "return [reward * (i == ad) for i in range(len(predicted))]", "unseen ad"),
    ("ad_target", "return [p + reward * (i == ad) for i, p in enumerate(predicted)]", "isn't added"),
    ("ad_target", "predicted[ad] = reward\nreturn predicted", "changed its input"),
    ("chain_step", "return np.array(matrix) @ distribution", "T·S"),
    ("bellman", "return reward + max(np.dot(chances, values))", "leaves out γ"),
    ("bellman", "return gamma * (reward + max(np.dot(chances, values)))", "only what lies ahead"),
    ("bellman", "return reward + gamma * max(values)", "best square"),
    ("bellman", "return reward + gamma * max(0, *np.dot(chances, values))", "less than 0"),
    ("q_update", "return q + alpha * (reward + max(next_q) - q)", "leaves out γ"),
    ("q_update", "return reward + gamma * max(next_q)", "all the way"),
    ("q_update", "return q + alpha * (reward + gamma * max(next_q))", "surprise"),
]  # fmt: skip


def graded(name, body=None):
    path = exercise_file(name)
    if body is not None:
        filled = path.read_text("utf-8").replace("...", body.replace("\n", "\n    "))
        path.write_text(filled + "import numpy as np\n", "utf-8")
    result = complete(grade(name, path))
    return result.passed, "\n".join(result.lines)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_fails_and_a_right_answer_passes(name):
    passed, said = graded(name)
    assert not passed
    assert "returns nothing yet" in said
    assert graded(name, RIGHT[name])[0]


@pytest.mark.parametrize(("name", "body", "advice"), SLIPS)
def test_each_usual_slip_is_caught_and_named(name, body, advice):
    passed, said = graded(name, body)
    assert not passed
    assert advice in said
    assert "Input: " in said


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return (", "line 7: SyntaxError"),
        ("return cuont", "line 7: NameError"),
        ("while True: pass", "line 7: No answer after 3 seconds"),
        ("return input()", "line 7: input() has no keyboard"),
        ("raise SystemExit(0)", "line 7: SystemExit"),
        ("import os; os._exit(0)", "Python stopped"),
        ("return 'ten'", "Returned: 'ten'"),
        ("return {1: object()}", "Returned: {1: <object"),
        ("return running_mean(mean, count, reward)", "line 7: RecursionError"),
    ],
)
def test_broken_code_gets_a_message_with_its_file_and_line(body, words):
    passed, said = graded("running_mean", body)
    assert not passed
    assert "running_mean.py, line" in said
    assert words in said


def test_a_stray_print_is_mentioned_and_does_no_harm():
    passed, said = graded("running_mean", "print('hi')\n" + RIGHT["running_mean"])
    assert passed
    assert "line 7: print wrote “hi”" in said


def test_the_learners_file_is_never_overwritten():
    exercise_file("softmax").write_text("mine")
    assert exercise_file("softmax").read_text() == "mine"
