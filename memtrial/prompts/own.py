"""A user's own prompt for answering or for judging: a Jinja template, which runs in a sandbox."""

import hashlib
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from memtrial.errors import InputError
from memtrial.files.reading import MAX_YAML_CHARS, read_text
from memtrial.prompts import Prompt, filled

if TYPE_CHECKING:
    from jinja2 import Template, nodes

PromptRole = Literal["answer", "judge"]


@dataclass(frozen=True)
class ShownMemory:
    date: str
    text: str

    def __str__(self) -> str:
        return f"[{self.date}] {self.text}"


_REQUIRED = {"answer": ("query", "memories"), "judge": ("answer",)}
# Each variable, with a value to try a prompt on before anything is paid for.
_SAMPLES: dict[str, dict[str, object]] = {
    "answer": {"query": "a", "memories": [ShownMemory("a", "a")], "now": "a", "context": ["a"]},
    "judge": {
        **dict.fromkeys(("query", "answer", "reference", "type", "skill"), "a"),
        **dict.fromkeys(("gold", "alternatives", "rubric"), ("a",)),
        "unanswerable": False,
    },
}


@dataclass(frozen=True)
class OwnPrompt:
    role: PromptRole
    text: str

    @classmethod
    def read(cls, role: PromptRole, path: Path) -> Self:
        from jinja2 import TemplateSyntaxError, meta
        from jinja2.sandbox import SandboxedEnvironment

        text, known = read_text(path, max_chars=MAX_YAML_CHARS), _SAMPLES[role]
        try:
            blocks = set(_compiled(text).blocks)
        except TemplateSyntaxError as error:
            raise InputError(f"{path}, line {error.lineno}: {error.message}") from None
        tree = SandboxedEnvironment().parse(text)
        if blocks and (line := _outside_blocks(tree)):
            raise InputError(
                f"{path}, line {line}: what is outside the blocks is never sent: move it into one"
            )
        used = meta.find_undeclared_variables(tree)
        advice = f"The {role} prompt's variables are {', '.join(known)}."
        if unknown := sorted(used.difference(known)):
            raise InputError(f"{path}: there is no variable {unknown[0]}. {advice}")
        if lacking := [name for name in _REQUIRED[role] if name not in used]:
            raise InputError(f"{path}: it lacks {{{{ {lacking[0]} }}}}. {advice}")
        if blocks and blocks != set(Prompt._fields):
            raise InputError(f"{path}: give it both of the blocks system and user, or no block")
        prompt = cls(role, text)
        prompt.render(**known)
        return prompt

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]

    def render(self, **variables: object) -> Prompt:
        """Fill in the template. If it has no blocks, all of it is the user's message."""
        from jinja2 import TemplateError

        try:
            template = _compiled(self.text)
            if template.blocks:
                return filled(template, variables)
            return Prompt("", template.render(variables).strip())
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            cause = str(error).replace(
                f"'{__name__}.ShownMemory object'", "a memory, with its date and text,"
            )
            raise InputError(f"the {self.role} prompt cannot be filled in: {cause}") from None


def _outside_blocks(tree: "nodes.Template") -> int | None:
    """The number of the first line outside the blocks that has more than white space or a comment."""
    from jinja2 import nodes

    parts = (part for top in tree.body for part in (top.nodes if isinstance(top, nodes.Output) else [top]))
    for part in parts:
        if part.data.strip() if isinstance(part, nodes.TemplateData) else not isinstance(part, nodes.Block):
            return part.lineno
    return None


@cache
def _compiled(text: str) -> "Template":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment

    environment = SandboxedEnvironment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_as_lines
    )
    environment.policies["json.dumps_kwargs"] = {"default": asdict, "ensure_ascii": False}
    return environment.from_string(text)


def _as_lines(value: object) -> object:
    return "\n".join(map(str, value)) if isinstance(value, list | tuple) else value
