"""Drives dspy.RLM, in a process that holds nothing else. All of its work is done at search time."""

import datetime
import os
from collections.abc import Sequence
from typing import Any, Literal

import dspy
from pydantic import BaseModel, Field

from memtrial.prompts import render
from memtrial.systems.adapters.rlm import RlmOptions
from memtrial.systems.protocol import Item, Reply, SessionData, TurnData, turn_line

_SECONDS_TO_WAIT_FOR_THE_GATEWAY = 24 * 3600
_FORCED = "Extract forced final output"
_OUT_OF_STEPS = "it ran out of steps, and had to answer from what it had seen: see its option max_steps"


class Observation(BaseModel):
    session: int = Field(description="The number of the session that says it.")
    fact: str = Field(description="One sentence, with its amounts and names.")
    date: datetime.date = Field(description="The day it happened or is due, or else the day it was said.")
    status: Literal["current", "superseded"]


class RlmReader:
    def __init__(self, options: dict[str, Any], storage: str, gateway: dict[str, Any]) -> None:
        self._options = RlmOptions(**options)
        self._histories: dict[str, list[SessionData]] = {}
        self._interpreter = choose_interpreter(unsandboxed=self._options.unsandboxed, folder=storage)
        model = dspy.LM(
            f"openai/{gateway['model']}",
            model_type="chat",
            api_base=gateway["base_url"],
            api_key=gateway["api_key"],
            # The gateway does the journalling, the retrying and the timing.
            cache=False,
            num_retries=0,
            timeout=_SECONDS_TO_WAIT_FOR_THE_GATEWAY,
        )
        dspy.configure(lm=model, disable_history=True)

    def reset(self, user: str) -> None:
        self._histories[user] = []

    def add(self, user: str, session: SessionData) -> None:
        self._histories[user].append(session)

    def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int, instructions: str
    ) -> Reply:
        options, history = self._options, self._histories[user]
        now = datetime.datetime.fromisoformat(time)
        prompt = render(
            "systems/rlm", options=options, now=now, context=context, query=query, form=instructions
        )
        rlm = dspy.RLM(
            _signature(prompt.system, observations=options.observations),
            max_iters=options.max_steps,
            max_llm_calls=options.max_subcalls,
            interpreter_factory=self._interpreter,
        )
        result = rlm(sessions=_numbered(history), request=prompt.user)
        if options.observations:
            items = [_observed(observation, history) for observation in result.observations]
        else:
            items = [_cited(number, history) for number in dict.fromkeys(result.sources)]
        return Reply(
            items[:k], result.answer, warning=_OUT_OF_STEPS if result.final_reasoning == _FORCED else None
        )


def _signature(instructions: str, *, observations: bool) -> Any:
    evidence = (
        {"observations": (list[Observation], dspy.OutputField())}
        if observations
        else {"sources": (list[int], dspy.OutputField())}
    )
    fields = {
        "sessions": (list[dict[str, Any]], dspy.InputField()),
        "request": (str, dspy.InputField()),
        **evidence,
        "answer": (str, dspy.OutputField()),
    }
    return dspy.Signature(fields, instructions)


def _numbered(history: Sequence[SessionData]) -> list[dict[str, Any]]:
    """Numbers the sessions, since a model copies a small number more reliably than an opaque id."""
    return [
        {"number": number, "time": session["time"], "turns": session["turns"]}
        for number, session in enumerate(history)
    ]


def _observed(observation: Observation, history: Sequence[SessionData]) -> Item:
    text = f"{observation.fact} ({observation.date}, {observation.status})"
    return Item(text, _cited(observation.session, history).sessions)


def _cited(number: int, history: Sequence[SessionData]) -> Item:
    """A number that the model made up is passed on, to be reported as an unknown session."""
    if not 0 <= number < len(history):
        return Item("", [str(number)])
    session = history[number]
    return Item("\n".join(map(turn_line, session["turns"])), [session["id"]])


# dspy starts its worker in a session of its own, which outlives this process when a timeout ends it.
_EXIT_WHEN_ORPHANED = """
import os, signal
if hasattr(signal, "setitimer"):
    def _exit_if_orphaned(*_, os=os, parent=os.getppid()):
        if os.getppid() != parent:
            os._exit(1)
    signal.signal(signal.SIGALRM, _exit_if_orphaned)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
"""


class SandboxError(Exception):
    pass


class _Unsandboxed(dspy.LocalInterpreter):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.execute(_EXIT_WHEN_ORPHANED)


def choose_interpreter(*, unsandboxed: bool, folder: str) -> Any:
    """A factory for dspy.RLM. The sandbox is tried first, so that no call is paid for if it cannot start."""
    if unsandboxed:
        os.chdir(folder)  # Stray files go to the system's storage, and not among the user's.
        return _Unsandboxed
    try:
        with dspy.PythonInterpreter() as trial:
            trial.start()
    except dspy.CodeInterpreterError as error:
        raise SandboxError(
            f"Deno's sandbox did not start (its first start downloads Pyodide): {error}"
        ) from error
    return dspy.PythonInterpreter
