"""The scripted cast knows what its own lines mean, so its memory agents find what was meant to be said."""

from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random

from memtrial.blueprints.plan import Project
from memtrial.blueprints.planning.difficulty import Style
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.progress import Begin
from memtrial.generator.casts.reply_figures import ReplyFigures
from memtrial.generator.casts.user_manner import UserManner, manner_phrases
from memtrial.generator.shared.cast import AssistantInput, Attempt, ExtractionInput, UserInput, Verdict
from memtrial.generator.shared.direction import Direction
from memtrial.generator.shared.points import ExtractedPoint, ScheduleOperation
from memtrial.generator.shared.script import Lines, Script, general_banks
from memtrial.memory.calendar import Booking
from memtrial.records import Memory, Turn
from memtrial.text.values import same_value

_TRIES_FOR_A_NEW_LINE = 6
# Some 230 sessions. Each try for a new line uses up texts, so a long history cannot avoid all of its turns.
_TURNS_NOT_REPEATED = 2000


class ScriptedCast:
    def __init__(self, scenarios: Mapping[str, Scenario], style: Style, rng: Random) -> None:
        self._scenarios = scenarios
        self._lines = Lines(rng, is_short=style == "short")
        self._manner, self._figures = UserManner(self._lines), ReplyFigures(self._lines)
        self._spoken: OrderedDict[str, None] = OrderedDict()
        self._rounds: dict[str, dict[str, int]] = {name: {} for name in scenarios}
        self._messages: dict[str, tuple[Direction, Script]] = {}
        """What the user has said in this session, by its text."""

    async def speak_as_user(self, scene: UserInput, attempt: Attempt) -> str:
        if not scene.turns:
            self._messages.clear()
        body, script = self._written(
            scene.project, scene.turns, scene.direction.user_script, scene.shape.manner == "terse"
        )
        text = self._manner.applied_to(_opener(scene, script), body, scene, script)
        self._messages[text] = (scene.direction, script)
        return text

    async def speak_as_assistant(self, scene: AssistantInput, attempt: Attempt) -> str:
        _, asked = self._messages[scene.turns[-1].text]
        text, _ = self._written(asked.project, scene.turns, scene.direction.reply_script)
        return text if self._lines.is_short or attempt.number else self._figures.added_to(text, scene, asked)

    async def extract(self, reading: ExtractionInput, attempt: Attempt) -> list[ExtractedPoint]:
        directions = [self._messages[turn.text][0] for turn in reading.turns if turn.role == "user"]
        points, at = [], -1
        for turn in reading.turns:
            at += turn.role == "user"
            direction, following = directions[at], next(iter(directions[at + 1 :]), None)
            for fact in direction.facts if turn.role == "user" else direction.reply_facts(following):
                if quote := fact.claim.quote_from(turn.text):
                    points.append(ExtractedPoint(replace(fact, value=fact.claim.value), quote))
        return points

    async def schedule(
        self, messages: tuple[str, ...], booked: tuple[Booking, ...], attempt: Attempt
    ) -> list[ScheduleOperation]:
        noted = (operation for _, script in self._messages.values() for operation in script.operations)
        return [operation for operation in noted if any(operation.quote in message for message in messages)]

    async def dedup(self, point: ExtractedPoint, known: Memory, attempt: Attempt) -> Verdict:
        if point.fact.attribute != known.attribute:
            return "new"
        return "same" if same_value(point.fact.value, known.value) else "supersedes"

    def _written(
        self, project: Project, turns: Sequence[Turn], write: Callable[[Script], str], is_terse: bool = False
    ) -> tuple[str, Script]:
        rounds = self._rounds[project.scenario]
        tried: list[tuple[str, Script]] = []
        for _ in range(_TRIES_FOR_A_NEW_LINE):
            script = Script(
                self._scenarios[project.scenario],
                project,
                self._lines,
                rounds.setdefault(project.id, len(rounds)),
                terse=manner_phrases().terse if is_terse else {},
            )
            text = write(script)
            if text not in self._spoken:
                break
            tried.append((text, script))
        else:
            # All have been said before, but within one session a repeat would be refused.
            text, script = min(tried, key=lambda each: any(each[0] in turn.text for turn in turns))
        self._spoken[text] = None
        if len(self._spoken) > _TURNS_NOT_REPEATED:
            self._spoken.popitem(last=False)
        return text, script


def _opener(scene: UserInput, script: Script) -> str:
    if scene.turns or isinstance(scene.direction, Begin):
        return ""
    voice = f"opener.{scene.persona.voice}"
    return script.say(voice if voice in general_banks() else "opener.careful")
