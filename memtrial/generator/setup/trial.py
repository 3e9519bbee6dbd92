"""Free trials with the scripted cast: whether a scenario gives any query, and how long its sessions are."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from math import ceil
from random import Random

from memtrial.blueprints.builder import Brief, build_blueprint
from memtrial.blueprints.planning.difficulty import DIFFICULTIES
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.library import is_built_in
from memtrial.errors import InputError, Notify
from memtrial.generator.casts.scripted import ScriptedCast
from memtrial.generator.session.loop import PersonaLoop
from memtrial.generator.settings import GenerationSettings
from memtrial.generator.shared.shapes import WORDS_A_TURN
from memtrial.tasks import run_to_end
from memtrial.text.wording import Wording

_SESSIONS, _SEEDS = 40, 3
_TOKENS_A_WORD = 1.4
# A trial sees only young projects, which have more to talk about. With the built-in scenarios, sessions after
# the first 80 are shorter by these factors: they have fewer exchanges, and scripted ones are shorter too.
_EARLY_SESSIONS, _LATER_SCRIPTED, _LATER_WRITTEN = 80, 0.69, 0.84


def require_queries(scenarios: Mapping[str, Scenario], notify: Notify) -> None:
    """Warn of each scenario that gives no query, and refuse the run if none gives any."""
    without_queries = [
        name
        for name, scenario in scenarios.items()
        if not (is_built_in(scenario) or run_to_end(_gives_a_query(scenario)))
    ]
    for name in without_queries:
        cause = (
            f"no query can be made from the scenario {name!r}: a trial of {_SESSIONS} sessions gave none. "
            "Give it attributes that have several options or a range, and steps or tasks that use them"
        )
        if len(without_queries) == len(scenarios):
            raise InputError(cause)
        notify(f"Warning: {cause}.")


def sessions_for(tokens: int, brief: Brief, mix: Mapping[str, float], *, scripted: bool) -> int:
    """The number of sessions that make a history of `tokens`.

    A model is assumed to write as much as asked.
    """
    loop = run_to_end(_played(replace(brief, sessions=_SESSIONS, wording=Wording()), mix))
    turns = (turn for session in loop.history.store.sessions for turn in session.turns)
    asked = sum(WORDS_A_TURN[brief.style][turn.role] for turn in turns) * _TOKENS_A_WORD
    like_the_trials = tokens * _SESSIONS / max(loop.tokens if scripted else asked, _SESSIONS)
    later = max(0, like_the_trials - _EARLY_SESSIONS) / (_LATER_SCRIPTED if scripted else _LATER_WRITTEN)
    return ceil(min(like_the_trials, _EARLY_SESSIONS) + later)


async def _gives_a_query(scenario: Scenario) -> bool:
    for seed in range(_SEEDS):
        brief = Brief({scenario.name: scenario}, 1, _SESSIONS, seed, DIFFICULTIES["normal"], Wording())
        if (await _played(brief, GenerationSettings().skill_weights)).queries:
            return True
    return False


async def _played(brief: Brief, mix: Mapping[str, float]) -> PersonaLoop:
    cast = ScriptedCast(brief.scenarios, brief.style, Random(brief.seed))
    loop = PersonaLoop(await build_blueprint(0, brief), brief, mix, cast, defaultdict(Counter))
    await loop.run(lambda: None)
    return loop
