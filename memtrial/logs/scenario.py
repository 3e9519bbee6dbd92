"""Drafts a scenario from logs, with none of their words.

One call reads a sample and describes the kind of work. Code checks that description for names, figures and
phrases from the sample. The scenario is drafted from it alone, by calls that never see the logs.
"""

import heapq
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from pydantic import BaseModel

from memtrial.blueprints.drafts import Complaints, ask_for_draft
from memtrial.blueprints.scenarios.drafting import (
    LONGEST_DESCRIPTION,
    DraftedScenario,
    checked_path,
    draft_into,
    journal_beside,
    scenario_name_from,
)
from memtrial.errors import InputError, ModelError, Notify, stay_quiet
from memtrial.logs.privacy import sending_notice
from memtrial.logs.reading import Logs, open_logs
from memtrial.models.dry_run import Bill, rates
from memtrial.models.model import Request
from memtrial.models.pool import ModelPool
from memtrial.models.settings import CallSettings
from memtrial.models.usage import UsageLedger, estimate_tokens
from memtrial.options import CallOptions
from memtrial.prompts import render
from memtrial.tasks import run_to_end
from memtrial.text.tokens import sentences

_MESSAGES_SAMPLED, _CHARACTERS_OF_EACH = 150, 400
_TRIES, _REPLY_TOKENS = 3, 400
_DRAFTING_CALLS, _DRAFTING_TOKENS = 5, 600
_WORDS_IN_A_PHRASE = 5
_WORD = re.compile(r"[^\W_]+")


class _Described(BaseModel):
    description: str


def draft_scenario_from_logs(
    logs: str | Path,
    out: str | Path | None = None,
    *,
    model: str | None = None,
    about: str | None = None,
    columns: str | None = None,
    base_url: str | None = None,
    key_variable: str | None = None,
    timeout: float = CallOptions.timeout,
    overwrite: bool = False,
    notify: Notify = stay_quiet,
) -> DraftedScenario:
    """As `draft_scenario`, for the kind of work in `logs`, or for the part of it that `about` names."""
    if not model:
        raise InputError("--logs needs --model, to name the model that a sample of the logs may be sent to")
    path = checked_path(
        Path(out or f"{scenario_name_from(about or Path(logs).resolve().stem)}.yaml"), overwrite
    )
    pool = ModelPool(base_url=base_url, key_variable=key_variable, timeout=timeout, notify=notify)
    pool.check(model)
    with open_logs(logs, columns) as read:
        read.announce(notify)
        messages = _sample(read)

    def request(attempt: int, complaints: Complaints) -> Request:
        prompt = render("logs/description", messages=messages, about=about, complaint=complaints.get("", ""))
        return Request("scenario", "description", prompt, _REPLY_TOKENS, attempt)

    def adopt(reply: _Described, complaints: Complaints) -> str:
        description = " ".join(reply.description.split())
        if fault := next(_faults(description, messages), None):
            complaints[""] = fault
        return description

    models, usage = {"planner": model}, UsageLedger()
    bill = Bill(rates(models, CallSettings(base_url=base_url), {}))
    sent = estimate_tokens(*request(0, {}).prompt)
    drafting = _DRAFTING_CALLS * _DRAFTING_TOKENS
    bill.add("scenario", "planner", sent + drafting, _REPLY_TOKENS + drafting, 1 + _DRAFTING_CALLS)
    notify(sending_notice(logs, pool.describe(models), sent, bill.cost))

    async def describe() -> list[tuple[str, Complaints]]:
        with journal_beside(path) as journal:
            async with pool:
                planner = pool.model(model, journal, usage, "planner")
                return await ask_for_draft(planner, _Described, request, adopt, tries=_TRIES)

    *_, (description, complaints) = run_to_end(describe())
    if complaints:
        raise ModelError(
            f"the model's description could not be used in {_TRIES} tries ({complaints['']}), so no scenario "
            "was written. Try another --model, or describe the work yourself and leave out --logs."
        )
    return DraftedScenario(path, draft_into(path, description, pool, model, usage, notify), usage.summary())


def _sample(logs: Logs) -> list[str]:
    """The beginnings of a uniform random sample of the users' turns."""
    rng = Random(0)
    sessions = (session for person in logs.people for session in logs.sessions(person, ""))
    texts = (turn.text for session in sessions for turn in session.turns if turn.role == "user")
    drawn = heapq.nsmallest(_MESSAGES_SAMPLED, texts, key=lambda _: rng.random())
    return [" ".join(text[:_CHARACTERS_OF_EACH].split()) for text in drawn]


def _faults(description: str, messages: Sequence[str]) -> Iterator[str]:
    """The reasons to refuse a description: it is too long, or could reveal something of the messages."""
    if not 0 < len(description) <= LONGEST_DESCRIPTION:
        yield "it must be one paragraph of at most 120 words"
    if re.search(r"[\d@]|://", description):
        yield "it must hold no figure or address"
    # A name has a capital within a sentence, and is never written without one.
    words = {word for message in messages for word in _WORD.findall(message)}
    inner = (word for text in messages for part in sentences(text) for word in _WORD.findall(part)[1:])
    names = {word.lower() for word in inner if word[1:] and word.lower() not in words}
    if used := sorted(names.intersection(_WORD.findall(description.lower()))):
        yield f"it must not use these words, which are names in the messages: {', '.join(used)}"
    if shared := sorted(_phrases(description) & {each for text in messages for each in _phrases(text)}):
        yield f'it must not repeat "{shared[0]}" from the messages'


def _phrases(text: str) -> set[str]:
    words = _WORD.findall(text.lower())
    return {
        " ".join(words[at : at + _WORDS_IN_A_PHRASE]) for at in range(len(words) - _WORDS_IN_A_PHRASE + 1)
    }
