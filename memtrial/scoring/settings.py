"""What a user chooses about a scoring run."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, Self

from memtrial.ceilings import check_flags
from memtrial.errors import InputError
from memtrial.models.embeddings import DEFAULT_EMBEDDING_MODEL
from memtrial.models.limits import Limits
from memtrial.models.names import default_model
from memtrial.notices import Notify

NO_JUDGE = "none"

_AT_LEAST_ONE = ("k", "max_context_tokens", "limit", "concurrency", "system_concurrency")
_NO_EFFECT_ON_SCORES = (
    "base_url",
    "concurrency",
    "system_concurrency",
    "timeout",
    "system_timeout",
    "fail_under",
    "max_cost",
    "requests_per_minute",
    "tokens_per_minute",
    "cluster",
)


@dataclass(frozen=True, kw_only=True)
class ScoreSettings:
    """Each field is the option of `memtrial score` with the same name."""

    model: str | None = None
    judge: str | None = None
    system_model: str | None = None
    base_url: str | None = None
    retrieval_only: bool = False
    context: Literal["memory", "session"] = "memory"
    max_context_tokens: int = 8000
    k: int = 50
    limit: int | None = None
    skip_types: tuple[str, ...] = ()
    seed: int = 0
    embedder: str = DEFAULT_EMBEDDING_MODEL
    concurrency: int = 8
    system_concurrency: int = 1
    timeout: float = 300
    system_timeout: float = 120
    fail_under: tuple[str, ...] = ()
    max_cost: float | None = None
    requests_per_minute: float | None = None
    tokens_per_minute: float | None = None
    cluster: str | None = None

    def __post_init__(self) -> None:
        for name in _AT_LEAST_ONE:
            if (value := getattr(self, name)) is not None and value < 1:
                raise InputError(f"{_option(name)} must be at least 1, not {value}")
        for name in ("timeout", "system_timeout"):
            if not 0 < (value := getattr(self, name)) < math.inf:
                raise InputError(f"{_option(name)} must be a number of seconds above 0, not {value}")
        check_flags(**vars(self))
        if self.context not in ("memory", "session"):
            raise InputError(f"--context must be memory or session, not {self.context!r}")

    @property
    def limits(self) -> Limits:
        return Limits(self.max_cost, self.requests_per_minute, self.tokens_per_minute)

    @property
    def asks_a_model(self) -> bool:
        """Once the models are settled."""
        return bool(self.model or self.system_model)

    def with_system_model(self, users: Sequence[str], notify: Notify) -> Self:
        """Settle the model of the systems that call one. Without any such `users`, there is none."""
        if not users:
            return replace(self, system_model=None)
        if named := self.system_model or self.model or (self.judge != NO_JUDGE and self.judge):
            return replace(self, system_model=named)
        if not self.base_url and (default := default_model("bulk")):
            notify(f"{default[1]} is set, so {default[0]} is the model of {', '.join(users)}.")
            return replace(self, system_model=default[0])
        other_way = "" if self.base_url else ", or set OPENAI_API_KEY or GEMINI_API_KEY"
        raise InputError(f"{users[0]} needs a model: give --system-model openai/NAME{other_way}")

    def with_models(self, notify: Notify) -> Self:
        """Settle who answers and who judges. One model that is named does both jobs, unless told not to."""
        if self.retrieval_only:
            return replace(self, model=None, judge=None)
        is_judged = self.judge != NO_JUDGE
        if self.model and not is_judged:
            return replace(self, judge=None)
        if self.model or (self.judge and is_judged):
            return replace(self, model=self.model or self.judge, judge=self.judge or self.model)
        answerer, judge = default_model("bulk"), default_model("judge")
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
        return {name: value for name, value in asdict(self).items() if name not in _NO_EFFECT_ON_SCORES}


def _option(name: str) -> str:
    return "--" + name.replace("_", "-")
