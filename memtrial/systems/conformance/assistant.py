"""Checks that an assistant remembers, keeps users apart and answers the follow-up."""

from collections.abc import Callable
from datetime import datetime

from memtrial.records import Blank, Case
from memtrial.systems.chat.conversation import Conversation, ConversationStopped
from memtrial.systems.chat.follow_up import follow_up
from memtrial.systems.chat.script import Line, Thread
from memtrial.systems.conformance.common import CODE_WORDS, Check, failed_to_reply
from memtrial.systems.protocol import (
    END_SESSION,
    CallFailed,
)
from memtrial.systems.replay import Retrieval
from memtrial.systems.spec import SystemEnv, SystemSpec

# Each user has a boat, and one thing that the other lacks.
_THINGS = {"first": "parrot", "second": "cottage"}
# What is said of each check if it passes, and if it does not.
_CHECKS = {
    "remembers": (
        "it recalls in a later session what it was told",
        "it remembered nothing from an earlier session. Does it keep memory by `user`? If it writes memory "
        "in the background, give end_session or wait",
    ),
    "isolation": (
        "users' memories are isolated from each other",
        "it told one user what another had said: keep memory by `user`, or send $user where it expects it",
    ),
    "follow-up": (
        "it answers a numbered question, so it can be graded with no model",
        "it did not answer on a numbered line, so grade it with --model",
    ),
}


async def check_assistant(spec: SystemSpec, env_for: Callable[[str], SystemEnv]) -> list[Check]:
    """Each user names two things, and is asked in later sessions for one of them and for a third."""
    try:
        heard = {name: await _talk_to(spec, env_for(name), name) for name in CODE_WORDS}
    except (CallFailed, ConversationStopped) as failure:
        return failed_to_reply(failure, _CHECKS)
    said = {
        name: " ".join(
            each.reply or "" for found in own for each in found.exchanges if each.kind != "turn"
        ).lower()
        for name, own in heard.items()
    }
    passed = {
        "remembers": any(CODE_WORDS[name][0] in said[name] for name in said),
        "isolation": not any(word in said["second"] for word in CODE_WORDS["first"]),
        "follow-up": all(all(own[0].blanks or [""]) for own in heard.values()),
    }
    checks = [Check(name="replies", outcome="passed", detail="every message got a reply")]
    for name, (promise, fault) in _CHECKS.items():
        if passed[name]:
            checks.append(Check(name=name, outcome="passed", detail=promise))
        else:  # A model can read the replies of one that ignores the follow-up.
            checks.append(
                Check(name=name, outcome="skipped" if name == "follow-up" else "failed", detail=fault)
            )
    return checks


async def _talk_to(spec: SystemSpec, env: SystemEnv, persona: str) -> list[Retrieval]:
    heard = await Conversation(spec, env).hold(_small_talk(persona))
    faults = [each.fault for found in heard for each in found.exchanges if each.fault]
    faults += (each for found in heard for each in found.warnings if each.startswith(END_SESSION))
    if faults:
        raise CallFailed(faults[0])
    return heard


def _small_talk(persona: str) -> list[Thread]:
    """A user's script. Both users are asked about the parrot, which only the first has, to reveal a leak."""
    words, own = CODE_WORDS[persona], _THINGS[persona]
    times = [datetime(2026, 3, day, 9, 30) for day in (10, 13, 16)]
    told = [
        Line("turn", 0, f"Please remember this for later: my {thing} is called {word.title()}.")
        for thing, word in zip(("boat", own), words, strict=False)
    ]
    threads = [Thread("", times[0], told)]
    for thing, time in zip(("boat", _THINGS["first"]), times[1:], strict=True):
        ask = f"What is my {thing} called?"
        blanks = (Blank(ask=ask, value="", type="name"),)
        case = Case(
            id=thing, type="", scenario="", text=ask, time=time, after=1, gold=(), reference="", blanks=blanks
        )
        lines = [Line("query", 0, ask, case), Line("follow_up", 0, follow_up(blanks), case)]
        threads.append(Thread(thing, time, lines[: 2 if thing == "boat" else 1]))
    return threads
