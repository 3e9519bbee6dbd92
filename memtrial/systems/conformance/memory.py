"""Checks that a memory system follows the protocol.

`_observe` plays a short script, and the functions in `_CHECKS` look for faults in the replies. The script has
only a few sessions, so it can miss faults.
"""

from calendar import day_name
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from memtrial.prompts import answer_form
from memtrial.records import Blank
from memtrial.systems.conformance.common import CODE_WORDS, Check, failed_to_reply
from memtrial.systems.instance import Instance, TimedOut
from memtrial.systems.protocol import (
    FILL_BLANKS,
    LIST_STORED,
    CallFailed,
    Message,
    Reply,
    offers,
)
from memtrial.systems.replies import excerpt, read_acknowledgement, read_fillings, read_reply
from memtrial.systems.requests import blanks_request, opaque_id, optional_arguments
from memtrial.systems.spec import SystemEnv, SystemSpec

_Read = TypeVar("_Read")

# Both personas have the same topics, so that a leak ranks high.
_TOPICS = ("garden shed", "boat locker", "wine cellar")
# One lives before the real date, and the other after it.
_YEARS = {"first": 2019, "second": 2091}
# What a run asks for by default.
_DEFAULT_K, _MAX_TOKENS = 1000, 8000


@dataclass(frozen=True)
class Fact:
    """What one session of the script says."""

    topic: str
    code_word: str
    session_id: str
    time: str


@dataclass(frozen=True)
class Search:
    persona: "Persona"
    told: tuple[Fact, ...]
    """What the persona had told the system since its last reset."""
    k: int
    reply: Reply
    fillings: Sequence[str] | None
    """The reply to the `fill_blanks` that followed, if the system has one."""

    @property
    def text(self) -> str:
        return "\n".join(
            [*(item.text for item in self.reply.items), self.reply.answer or "", *(self.fillings or ())]
        )

    def shows(self, fact: Fact) -> bool:
        named = any(fact.session_id in item.sessions for item in self.reply.items)
        return named or fact.code_word in self.text.lower()


class Persona:
    """One user, with an instance of the system as a replay would start it."""

    def __init__(self, name: str, spec: SystemSpec, env: SystemEnv) -> None:
        self.name = name
        self.year = _YEARS[name]
        self.facts = [
            Fact(topic, word, opaque_id("check", word), f"{self.year}-03-{10 + 3 * place}T09:30:00")
            for place, (topic, word) in enumerate(zip(_TOPICS, CODE_WORDS[name], strict=True))
        ]
        self._spec = spec
        self._instance = Instance(spec, env)
        self._user = opaque_id("check", spec.name, name)
        self._told: list[Fact] = []

    async def start(self, running: AsyncExitStack) -> None:
        running.push_async_callback(self._instance.aclose)
        await self._instance.start()
        await self.reset()

    async def reset(self) -> None:
        self.offered = await self._call({"op": "reset"}, _read_offers)
        self._told = []

    async def tell(self, fact: Fact) -> None:
        turns = [
            {
                "role": "user",
                "text": f"Please remember: the code word for my {fact.topic} is {fact.code_word}.",
            },
            {"role": "assistant", "text": f"Noted. Your {fact.topic} opens with {fact.code_word}."},
        ]
        session = {"id": fact.session_id, "time": fact.time, "turns": turns}
        await self._call({"op": "add", "session": session}, read_acknowledgement)
        self._told.append(fact)

    async def ask(self, topic: str, k: int = _DEFAULT_K, max_tokens: int | None = _MAX_TOKENS) -> Search:
        k = min(k, self._spec.k or k, self._spec.most_k or k)
        query, time = f"What is the code word for my {topic}?", self._told[-1].time.replace("T09", "T18")
        request: Message = {"op": "search", "query": query, "time": time, "context": [], "k": k}
        request |= optional_arguments(self.offered, answer_form("memtrial"), max_tokens)
        if self._spec.sees_gold:
            request["gold"] = [
                {"text": fact.code_word, "value": None, "sessions": [fact.session_id], "quotes": []}
                for fact in self._told
                if fact.topic == topic
            ]
        reply = await self._call(request, read_reply)
        fillings = await self._fill_blanks(query, time) if FILL_BLANKS in self.offered else None
        return Search(self, tuple(self._told), k, reply, fillings)

    async def _fill_blanks(self, query: str, time: str) -> Sequence[str] | None:
        blanks = [
            Blank(ask=query, value="", type="name"),
            Blank(
                ask="On which day of the week was it given?", value="", type="choice", choices=tuple(day_name)
            ),
            Blank(ask="On what date was it given?", value=""),
        ]
        request = blanks_request(self._user, query, time, blanks)
        return await self._call(request, lambda reply: read_fillings(reply, len(blanks)).blanks)

    async def _call(self, request: Message, read: Callable[[object], _Read]) -> _Read:
        op = request["op"]
        try:
            unchecked, _ = await self._instance.call({"op": op, "user": self._user, **request})
            return read(unchecked)
        except TimedOut as failure:
            raise CallFailed(f"{op} {failure}") from None
        except CallFailed as failure:
            raise CallFailed(f"{op} failed: {failure}") from failure


def _read_offers(reply: object) -> frozenset[str]:
    read_acknowledgement(reply)
    return offers(reply)


@dataclass(frozen=True)
class Observed:
    """The script's searches. Each asks about the topic of the second session."""

    at_once: Search
    """By the first persona, straight after that topic's session."""
    later: Search
    """The same, a session later."""
    narrow: Search
    """The same, with k = 1 and no token budget."""
    other: Search
    """By the second persona, after all its sessions."""
    beside_other: Search | None
    """`later` again, after the second persona's sessions. A single object never holds two at once."""
    after_reset: Search
    """By the first persona, reset and told only its first session again."""

    @property
    def searches(self) -> list[Search]:
        return [search for search in vars(self).values() if search]


async def _observe(spec: SystemSpec, env_for: Callable[[str], SystemEnv]) -> Observed:
    """Play the script, or raise `CallFailed`."""
    first, second = (Persona(name, spec, env_for(name)) for name in CODE_WORDS)
    topic = _TOPICS[1]
    async with AsyncExitStack() as running:
        await first.start(running)
        await first.tell(first.facts[0])
        await first.tell(first.facts[1])
        at_once = await first.ask(topic)
        await first.tell(first.facts[2])
        later, narrow = await first.ask(topic), await first.ask(topic, k=1, max_tokens=None)

        await second.start(running)
        for fact in second.facts:
            await second.tell(fact)
        other = await second.ask(topic)
        beside_other = None if spec.single else await first.ask(topic)

        await first.reset()
        await first.tell(first.facts[0])
        return Observed(at_once, later, narrow, other, beside_other, await first.ask(topic))


async def check_memory_system(spec: SystemSpec, env_for: Callable[[str], SystemEnv]) -> list[Check]:
    try:
        seen = await _observe(spec, env_for)
    except CallFailed as failure:
        return failed_to_reply(failure, _CHECKS)
    used = sorted(seen.later.persona.offered - {LIST_STORED})
    detail = "every call got a well-formed reply" + (f", with {', '.join(used)}" if used else "")
    replies = Check(name="replies", outcome="passed", detail=detail)
    exemptions = _exemptions(spec, seen)
    return [replies, *(_judge(name, seen, exemptions.get(name)) for name in _CHECKS)]


def _judge(name: str, seen: Observed, exemption: str | None) -> Check:
    if exemption:
        return Check(name=name, outcome="skipped", detail=exemption)
    find_faults, promise = _CHECKS[name]
    fault = next(find_faults(seen), None)
    return Check(name=name, outcome="failed" if fault else "passed", detail=fault or promise)


def _exemptions(spec: SystemSpec, seen: Observed) -> dict[str, str]:
    exemptions = {"k": "it is uncapped"} if spec.uncapped else {}
    items = [item for search in seen.searches for item in search.reply.items]
    if not any(item.sessions for item in items) and not (spec.ranks_sessions and items):
        exemptions["sources"] = "it named no session, so recall and NDCG do not apply"
    return exemptions


def _nothing_found(seen: Observed) -> Iterator[str]:
    if not any(map(_has_content, seen.searches)):
        yield "no search returned an item or an answer, so the other checks prove little"


def _leaks(seen: Observed) -> Iterator[str]:
    for search in seen.searches:
        stranger = seen.later.persona if search is seen.other else seen.other.persona
        if any(map(search.shows, stranger.facts)):
            yield "one user's search returned another user's session: keep each user's memories apart"
    if seen.beside_other and _has_content(seen.later) and not _has_content(seen.beside_other):
        yield "one user's memories vanished when another user was reset and filled"


def _wrong_order(seen: Observed) -> Iterator[str]:
    for search in seen.searches:
        if any(search.shows(fact) for fact in search.persona.facts if fact not in search.told):
            yield (
                "a search returned a session from before the last reset: in a scoring run, that would leak "
                "future sessions"
            )
    newest = seen.at_once.told[-1]
    # What a model finds may differ from one search to the next.
    is_written = seen.later.reply.answer is not None or seen.later.fillings is not None
    if not is_written and seen.later.shows(newest) and not seen.at_once.shows(newest):
        yield "a session was found only some time after its add: add must return once it can be searched"


def _real_clock(seen: Observed) -> Iterator[str]:
    today = date.today()
    forms = (today.isoformat(), f"{today:%B} {today.day}, {today.year}", f"{today.day} {today:%B %Y}")
    if any(form in search.text for search in seen.searches for form in forms):
        yield "a reply holds today's real date: use the time given with the session or the search"
    for full, empty in ((seen.later, seen.other), (seen.other, seen.later)):
        if _has_content(full) and not _has_content(empty):
            yield (
                f"it found sessions in {full.persona.year} but none in {empty.persona.year}: does it use "
                "the real clock?"
            )


def _too_many_items(seen: Observed) -> Iterator[str]:
    for search in seen.searches:
        if len(search.reply.items) > search.k:
            yield f"it returned {len(search.reply.items)} items for k = {search.k}"


def _false_sources(seen: Observed) -> Iterator[str]:
    linked = [(search, item) for search in seen.searches for item in search.reply.items if item.sessions]
    if not linked:
        yield "it is meant to rank sessions, but its items name none"
    right = wrong = 0
    for search, item in linked:
        given = {fact.session_id for fact in search.told}
        for unknown in set(item.sessions) - given:
            yield f"an item names {excerpt(unknown)!r}, which is not the id of a session given to that user"
        if sources := {fact.session_id for fact in search.told if fact.code_word in item.text.lower()}:
            right += not sources.isdisjoint(item.sessions)
            wrong += sources.isdisjoint(item.sessions)
    # A model may now and then restate an old fact under a new session.
    if wrong > right:
        yield f"{wrong} of {right + wrong} items name a session other than the one that their text came from"


def _has_content(search: Search) -> bool:
    return bool(search.reply.items or search.reply.answer)


_CHECKS = {
    "finds": (_nothing_found, "searches return something"),
    "isolation": (_leaks, "users' memories are isolated from each other"),
    "order": (_wrong_order, "an add takes effect at once, and a reset forgets"),
    "time": (_real_clock, "dates come from the simulated time, not the real clock"),
    "k": (_too_many_items, "at most k items"),
    "sources": (_false_sources, "items name the sessions that they came from"),
}
