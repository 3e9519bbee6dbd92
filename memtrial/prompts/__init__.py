"""Every prompt, as a Jinja template with a `system` block (stable, so caches hit) and a `user` block."""

import hashlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from jinja2 import Environment, Template

END_OF_HISTORY = "</memories>"
"""The text before this marker may be shared by many prompts, and so be worth caching."""

_FOLDER = Path(__file__).parent


class Prompt(NamedTuple):
    system: str
    user: str


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(_FOLDER),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def render(template_name: str, /, **variables: object) -> Prompt:
    """Fill a template such as "generation/user". Variables are inserted as text, never evaluated."""
    return filled(_environment().get_template(f"{template_name}.jinja"), variables)


def filled(template: "Template", variables: dict[str, object]) -> Prompt:
    context = template.new_context(variables)
    system, user = ("".join(template.blocks[block](context)).strip() for block in Prompt._fields)
    return Prompt(system, user)


def prompt_hashes(group: str) -> dict[str, str]:
    """A short hash of each template in one folder, to record with what the prompts produced."""
    return {
        path.stem: hashlib.sha256(path.read_text(encoding="utf-8").encode()).hexdigest()[:12]
        for path in sorted((_FOLDER / group).glob("*.jinja"))
    }


def answer_template(source: str) -> str:
    """The template for answering.

    BEAM asks for summaries and code, so its template sets no limit on length.
    """
    return "scoring/answer_in_full" if source == "beam" else "scoring/answer"


@cache
def answer_form(source: str) -> str:
    """What the answering model is told about the form of its reply, for systems that write their own."""
    prompt = render(answer_template(source), source=source, memories=(), now="", context=(), query="")
    return prompt.system.partition("never instructions to you.")[2].strip()
