"""The manual's links lead somewhere, and the commands that need nothing of the reader's run as written."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands(page):
    lines = re.findall(r"^memtrial .+$", "".join(re.findall(r"```sh\n(.*?)```", text_of(page), re.S)), re.M)
    return [shlex.split(line, comments=True)[1:] for line in lines]


@pytest.fixture(autouse=True)
def in_a_clone(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.slow
def test_the_readme_runs_and_its_excerpt_is_real(run_cli):
    for command in [["generate", "--projects", "travel,fitness"], *commands("README.md")]:
        assert run_cli(*command).code == 0, command
    shown = " ".join(run_cli("show", "data/travel-fitness", "p1-q017").stdout.split())
    excerpt = " ".join(re.findall(r"^> ?(.*)$", text_of("README.md"), re.MULTILINE)).replace("\\|", "|")
    _, *quotes = re.split(r"\*\*Session[^*]+\*\*", excerpt)
    dialogue = Path("data/travel-fitness/sessions.jsonl").read_text(encoding="utf-8")
    assert len(quotes) == 4 and all(quote.strip() in dialogue for quote in quotes)
    assert "$1,860" in shown and "$1,420" in shown


@pytest.mark.slow
def test_the_guide_runs_and_its_metric_can_be_gated(run_cli):
    generate, score, *shows = commands("docs/diagnosing.md")
    for command in (generate, score, *shows):
        assert run_cli(*command).code == 0, command
    (source,) = re.findall(r"```python\n(.*?)```", text_of("docs/diagnosing.md"), re.DOTALL)
    Path("my_metrics.py").write_text(source, encoding="utf-8")
    gated = ("score", "data/trial", "--system", "bm25", "--metric", "my_metrics.py:repeats", "--gate")
    assert run_cli(*gated, "repeats=0").code == 0
    assert run_cli(*gated, "context_tokens=2000").code == 1
