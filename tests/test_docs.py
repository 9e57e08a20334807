import re
from pathlib import Path

from rltui.common.work import complete
from rltui.course.check import check
from scripts.reference import PAGE, reference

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
