"""What a user chooses about a scoring run."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, Literal, Self, get_type_hints

from pydantic import TypeAdapter, ValidationError

from memtrial.errors import InputError, Notify
from memtrial.limits import check_flags
from memtrial.models.keys import default_key_variable
from memtrial.models.model import default_model
from memtrial.models.settings import OPERATIONAL, CallSettings, RoleSettings, flag_error
from memtrial.options import GRID, ScoreOptions, declared, split_values
from memtrial.prompts.own import OwnPrompt, PromptRole
from memtrial.scoring.outcomes import Grading

NO_JUDGE = "none"
NAMED_ONLY = "the data holds private text, which goes only to a model that you name"
# Enough for a system that returns facts to name 20 sessions.
_FEWEST_ITEMS = 50
# A triple or a short fact is about this long.
_TOKENS_IN_A_SHORT_ITEM = 8

Role = Literal["answer", "judge", "system", "embedder"]
MODEL_FIELDS = {"answer": "model", "judge": "judge", "system": "system_model", "embedder": "embedder"}
"""The setting that names each role's model."""

PROMPT_FIELDS: dict[PromptRole, str] = {"answer": "answer_prompt", "judge": "judge_prompt"}
Grid = Mapping[str, Sequence[Any]]

REPEATABLE = {name: each for name, (_, each) in declared(ScoreOptions).items() if each.repeatable}
_NO_EFFECT_ON_SCORES = {
    *OPERATIONAL,
    *PROMPT_FIELDS.values(),
    "roles",
    "system_concurrency",
    "system_timeout",
    "fail_under",
    "metrics",
    "memory_judge",
}


@dataclass(frozen=True, kw_only=True)
class ScoreSettings(CallSettings, ScoreOptions):
    """Each field but `roles` is the option of `memtrial score` with the same name."""

    roles: Mapping[Role, RoleSettings] = field(default_factory=dict, hash=False)
    answer_prompt: Path | OwnPrompt | None = None  # type: ignore[assignment]
    judge_prompt: Path | OwnPrompt | None = None  # type: ignore[assignment]

    def __post_init__(self) -> None:
        for name, checker in _checkers().items():
            value = getattr(self, name)
            if name in REPEATABLE and (isinstance(value, str) or callable(value)):
                value = [value]
            try:
                object.__setattr__(self, name, checker.validate_python(value))
            except ValidationError as error:
                raise flag_error(error, name) from None
        object.__setattr__(self, "only", tuple(sorted(set(map(str, split_values(self.only))))))
        check_flags(**vars(self))
        for role, name in PROMPT_FIELDS.items():
            if isinstance(path := getattr(self, name), Path):
                object.__setattr__(self, name, OwnPrompt.read(role, path))

    @property
    def prompts(self) -> dict[PromptRole, OwnPrompt]:
        """The user's own prompts, by role."""
        return {role: own for role, name in PROMPT_FIELDS.items() if (own := getattr(self, name))}

    @property
    def shows(self) -> tuple[str, int]:
        """The two settings that decide which of a system's items the answering model is shown."""
        return self.context, self.max_context_tokens

    def combinations(self, grid: Grid) -> list[Self]:
        """The settings of each run in a grid. The largest budget is first: the others reuse its items."""
        for name, values in grid.items():
            if name not in GRID:
                raise InputError(f"only {', '.join(GRID)} can have several values, and not {name}")
            if isinstance(values, str) or not values:
                raise InputError(f"--{name.replace('_', '-')} needs a list of one value or more")
            if len(values) > 1 and "" in values:
                raise InputError(f"--{name.replace('_', '-')} lists an empty value")
        names = [name for name in GRID if name in grid]
        every = (
            replace(self, **dict(zip(names, values, strict=True)))
            for values in product(*(grid[name] for name in names))
        )
        distinct = {(each.shows, self.retrieval_only or each.model): each for each in every}
        return sorted(distinct.values(), key=lambda each: -(each.budget or 0))

    @property
    def servers(self) -> dict[str, RoleSettings]:
        return self._with_judge_address(self.roles)

    @property
    def budget(self) -> int | None:
        return self.max_context_tokens if self.context == "budget" else None

    @property
    def grading(self) -> Grading:
        """How a live assistant's blanks are filled. Valid only after `with_models`."""
        return "reader" if self.model else "follow-up"

    def items_asked(self, most: int | None = None) -> int:
        """`k`, or else enough to fill the budget. `most` is the largest that a system takes."""
        if self.k:
            return self.k
        filling = (self.budget or 0) // _TOKENS_IN_A_SHORT_ITEM
        return min(max(filling, _FEWEST_ITEMS), most or sys.maxsize)

    @property
    def asks_a_model(self) -> bool:
        """Valid only after `with_models` and `with_system_model`."""
        return bool(self.model or self.judge or self.system_model)

    def with_system_model(self, users: Sequence[str], notify: Notify, *, private: bool = False) -> Self:
        """Choose the model for `users`, the systems that call one. If there are none, it is unset."""
        if not users:
            return replace(self, system_model=None)
        if self.system_model:
            return self
        if self.model or self.judge not in (None, NO_JUDGE):
            return self._sharing_model("system", "answer" if self.model else "judge")
        self._refuse_address_without_model("system")
        if private:
            raise InputError(f"{users[0]} needs a model, and {NAMED_ONLY}: give --system-model openai/NAME")
        if not self.base_url and (default := default_model("bulk")):
            notify(f"{default[1]} is set, so {default[0]} is the model of {', '.join(users)}.")
            return replace(self, system_model=default[0])
        other_way = "" if self.base_url else ", or set OPENAI_API_KEY or GEMINI_API_KEY"
        raise InputError(f"{users[0]} needs a model: give --system-model openai/NAME{other_way}")

    def with_models(self, notify: Notify, *, private: bool = False) -> Self:
        """Choose who answers and who judges. If only one model is named, it does both by default."""
        if self.retrieval_only:
            return replace(self, model=None, judge=None)
        is_judged = self.judge != NO_JUDGE
        if self.model and not is_judged:
            return replace(self, judge=None)
        if self.model:
            return self if self.judge else self._sharing_model("judge", "answer")
        if self.judge and is_judged:
            return self._sharing_model("answer", "judge")
        self._refuse_address_without_model("answer", "judge")
        answerer, judge = default_model("bulk"), default_model("judge")
        if answerer and private:
            notify(f"{answerer[1]} is set, but {NAMED_ONLY}. To have queries answered, give --model.")
            answerer = None
        if answerer and not is_judged:
            notify(f"{answerer[1]} is set, so {answerer[0]} answers.")
            return replace(self, model=answerer[0], judge=None)
        if answerer and judge:
            notify(f"{judge[1]} is set, so {answerer[0]} answers and {judge[0]} judges.")
            return replace(self, model=answerer[0], judge=judge[0])
        if self.base_url:
            raise InputError(
                "--base-url needs --model openai/NAME, to say which of the server's models answers, "
                "or --retrieval-only"
            )
        return replace(self, judge=None)

    def affecting_scores(self) -> dict[str, Any]:
        chosen = {name: value for name, value in vars(self).items() if name not in _NO_EFFECT_ON_SCORES}
        if chosen.pop("only"):  # If it is empty, runs that were stored without it are the same runs.
            chosen["only"] = list(self.only)
        own = {PROMPT_FIELDS[role]: prompt.hash for role, prompt in self.prompts.items()}
        return chosen | own | {"k": self.items_asked()}

    def _sharing_model(self, role: Role, other: Role) -> Self:
        """Gives `role` the model of `other`, and its server too unless `role` has one."""
        roles: dict[Any, RoleSettings] = dict(self.roles)
        own, shared = (self.servers.get(each, RoleSettings()) for each in (role, other))
        if (shared.base_url or shared.key_variable) and not (own.base_url or own.key_variable):
            variable = shared.key_variable or (default_key_variable(other) if shared.base_url else None)
            roles[role] = own.model_copy(update={"base_url": shared.base_url, "key_variable": variable})
        model: dict[str, Any] = {MODEL_FIELDS[role]: getattr(self, MODEL_FIELDS[other])}
        return replace(self, roles=roles, **model)

    def _refuse_address_without_model(self, *roles: Role) -> None:
        for role in roles:
            if self.servers.get(role, RoleSettings()).base_url:
                flag = MODEL_FIELDS[role].replace("_", "-")
                raise InputError(f"the {role} role has a base URL, so it needs --{flag} openai/NAME")


@cache
def _checkers() -> dict[str, TypeAdapter[Any]]:
    types = get_type_hints(ScoreSettings, include_extras=True)
    return {each.name: TypeAdapter(types[each.name]) for each in fields(ScoreSettings)}
