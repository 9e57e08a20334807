import ast

import pytest

from rltui.course.listing import sections
from rltui.course.source import algorithm, functions_in
from rltui.labs.tracing.files import RL, module_at, text_of, tree_of
from rltui.labs.tracing.statements import statements_of

SARSA = ("loop.train", "agents.sarsa.Sarsa", "simulator.Simulator")
MODULES = [module_at(str(path)) for path in sorted(RL.rglob("*.py")) if path.stem != "__init__"]


def text(*roots):
    return "\n".join(line for section in sections(roots) for _, line in section.lines)


def test_an_agent_comes_after_the_loop_with_what_it_inherits_and_uses():
    listed = text(*SARSA)
    order = ["def train(", "UNDECIDED = -1", "class Sarsa", "def update(", "def epsilon_greedy(", "def roll_die(", "class Simulator", "def draw("]  # fmt: skip
    assert sorted(order, key=listed.index) == order
    assert all(listed.count(each) == 1 for each in order)


def test_what_is_overridden_or_only_sets_up_is_left_out():
    assert "NotImplementedError" not in text(*SARSA)
    assert "__init__" not in text(*SARSA)
    assert "Protocol" not in text(*SARSA)
    assert "agents.tabular.TabularAgent.end_episode" not in functions_in(algorithm(SARSA))


def test_a_class_that_the_lab_runs_itself_comes_with_its_inherited_loop_first():
    listed = text("planning.RandomWalker")
    assert listed.index("def run(") < listed.index("the average Q") < listed.index("def q_value(")
    assert listed.count("def backup(") == 1


def test_one_method_comes_with_its_class_and_its_helpers_only():
    listed = text("agents.q_learning.QLearning.learn")
    assert listed.startswith("class QLearning(TabularAgent):\n    def learn(self, state, action,")
    assert "def update(" in listed
    assert "def act(" not in listed


@pytest.mark.parametrize("module", MODULES)
def test_a_listing_is_the_real_code_without_its_types(module):
    real = text_of(module).splitlines()
    for node in tree_of(module).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found = sections((f"{module}.{node.name}",))
            shown = {n: line for each in found if each.module == module for n, line in each.lines}
            for line in (line for line in shown.values() if line.lstrip().startswith("def ")):
                assert line.endswith("):")
                assert ": " not in line
            for number in shown.keys() & statements_of(module).keys():
                if not isinstance(statements_of(module)[number].node, ast.AnnAssign):
                    assert shown[number] == real[number - 1] or "def " in shown[number]
