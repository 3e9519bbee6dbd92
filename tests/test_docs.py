"""The manual's links lead somewhere, its commands run as written, and its reference is current."""

import json
import re
import runpy
import shlex
from pathlib import Path

import pytest

from memtrial import ScoreSettings, list_systems, read_score_config
from memtrial.systems.registry import resolve_system
from tests.blueprints.test_scenario_drafting import REPLIES, beekeeper
from tests.support.actor import Actor
from tests.support.assistants import ChatServer
from tests.support.chats import Reader
from tests.support.model_server import ModelServer
from tests.support.scoring import careful_model, fields_of, write_longmemeval

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("examples/*/*.md")]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def commands(page):
    lines = re.findall(r"^memtrial .+$", "".join(blocks(page, "sh")), re.MULTILINE)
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
def test_the_readme_runs(run_cli):
    for command in [["generate", "--projects", "travel,fitness"], *commands("README.md")]:
        assert run_cli(*command).code == 0, command


def test_the_model_written_example_is_valid_and_has_the_readmes_excerpt(run_cli):
    assert run_cli("validate", "examples/model-written").code == 0
    shown = " ".join(run_cli("show", "examples/model-written", "p1-q029").stdout.split())
    excerpt = " ".join(re.findall(r"^> ?(.*)$", text_of("README.md"), re.MULTILINE)).replace("\\|", "|")
    _, *quotes = re.split(r"\*\*Session[^*]+\*\*", excerpt)
    assert len(quotes) == 4 and all(quote.strip() in shown for quote in quotes)
    assert "becomes 10 minutes" in shown


def any_role(call):
    fields = set(fields_of(call))
    if call.system.startswith(("You find facts", "You check questions")):
        return Reader()(call)
    if fields == {"description"}:
        return json.dumps({"description": "running a household"})
    if "calls" in fields:
        return json.dumps({"calls": [], "reply": "Noted."})
    if fields & {*REPLIES, "milestones"} and "handle" not in fields:
        return json.dumps(beekeeper(call))
    is_scoring = any(tag in call.user for tag in ("<memories>", "<answer>", "<reply>"))
    return careful_model(call) if is_scoring else Actor()(call)


@pytest.mark.slow
def test_every_command_and_program_in_the_manual_runs(run_cli, monkeypatch):
    """In a reader's order, since later pages use what the tutorial made."""
    pytest.importorskip("distributed")
    write_longmemeval(Path("longmemeval_s.json"), [("q", "multi-session", "7 May")])
    Path("results.jsonl").write_text(*blocks("docs/formats.md", "json"), encoding="utf-8")
    with ModelServer(any_role) as server, ChatServer() as assistant:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url())
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-test-server")
        for page in sorted(ROOT.glob("docs/*.md"), key=lambda page: page.stem != "tutorial"):
            for program in blocks(page, "python"):
                if saved_as := re.match(r"# (\w+\.py)\n", program):
                    Path(saved_as[1]).write_text(program, encoding="utf-8")
            for command in commands(page):
                if "runs/standard" in command:  # It takes many minutes, and benchmarks/suites.py runs it.
                    continue
                words = (assistant.system if word.startswith("chat:http") else word for word in command)
                outcome = run_cli(*(server.url() if "localhost" in word else word for word in words))
                gates_the_tutorials_change = {"runs/after", "--max-drop"} <= set(command)
                assert outcome.code == gates_the_tutorials_change, (command, outcome.stderr)
                assert ("is worse by" in outcome.stderr) == gates_the_tutorials_change
            for program in blocks(page, "python"):
                exec(program, {})


def test_the_settings_in_the_manual_can_be_read():
    for page in ("docs/models.md", "docs/scoring.md"):
        Path("score.yaml").write_text(*blocks(page, "yaml"), encoding="utf-8")
        assert read_score_config("score.yaml").settings != ScoreSettings()


def test_the_manuals_prompt_can_be_read():
    Path("prompt.jinja").write_text(*blocks("docs/tables.md", "jinja"), encoding="utf-8")
    assert ScoreSettings(answer_prompt="prompt.jinja").prompts


def test_the_manuals_mapping_of_an_assistant_can_be_read():
    Path("mine.yaml").write_text(*blocks("docs/assistants.md", "yaml"), encoding="utf-8")
    assert resolve_system("chat:mine.yaml").chats


def test_the_reference_is_current():
    written = runpy.run_path(str(ROOT / "docs/make_reference.py"))["reference"]()
    assert text_of("docs/reference.md") == written, "run: python docs/make_reference.py"


def test_the_manual_names_every_skill_and_system(skills):
    systems = [each.name for each in list_systems() if each.source == "built-in" and ":" not in each.name]
    for page, names in (("docs/concepts.md", skills), ("docs/systems.md", systems)):
        assert not [name for name in names if f"`{name}`" not in text_of(page)], f"add it to {page}"
