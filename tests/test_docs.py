import re
from pathlib import Path

from rltui.common.work import complete
from rltui.course.check import check
from scripts.reference import PAGE, reference
from tests.labs.helpers import figure_lines

DOCS = PAGE.parent


def test_the_reference_is_current():
    assert PAGE.read_text("utf-8") == reference()


def test_the_teaching_pages_examples_make_one_sound_lesson():
    examples = re.findall(
        r"```toml\n(.*?)```", (DOCS / "teaching.md").read_text("utf-8"), re.DOTALL
    )
    Path("example.toml").write_text("\n".join(examples), "utf-8")
    findings = complete(check(Path("example.toml")))
    assert (findings.problems, findings.predictions, findings.challenges) == ([], 2, 1)


def test_links_lead_somewhere():
    for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)


def test_the_figure_pages_example_is_drawn():
    (example,) = re.findall(
        r"```toml\n(.*?)```", (DOCS / "figures.md").read_text("utf-8"), re.DOTALL
    )
    Path("example.toml").write_text(example, "utf-8")
    lines = figure_lines("example.toml", runs=2, episodes=3)
    assert [(line.name, len(line.y)) for line in lines] == [("Q-learning, α = 0.5", 4), ("SARSA, α = 0.5", 4)]  # fmt: skip
