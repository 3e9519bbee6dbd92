"""The scripted cast, which needs no model. Its memory agents report just what its turns were meant to say."""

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
from memtrial.generator.shared.script import PhrasePicker, Script, general_banks
from memtrial.memory.calendar import Booking
from memtrial.records import Memory, Turn
from memtrial.text.values import same_value

_TRIES_FOR_A_NEW_LINE = 6
# About 230 sessions. Each try uses up optional texts, so only recent turns are kept from being repeated.
_TURNS_NOT_REPEATED = 2000


class ScriptedCast:
    def __init__(self, scenarios: Mapping[str, Scenario], style: Style, rng: Random) -> None:
        self._scenarios = scenarios
        self._picker = PhrasePicker(rng, is_short=style == "short")
        self._manner, self._figures = UserManner(self._picker), ReplyFigures(self._picker)
        self._spoken: OrderedDict[str, None] = OrderedDict()
        self._project_numbers: dict[str, dict[str, int]] = {name: {} for name in scenarios}
        self._messages: dict[str, tuple[Direction, Script]] = {}
        """The direction and the script of each user's turn in this session, by its text."""

    async def speak_as_user(self, inputs: UserInput, attempt: Attempt) -> str:
        if not inputs.turns:
            self._messages.clear()
        body, script = self._written(
            inputs.project, inputs.turns, inputs.direction.user_script, inputs.shape.manner == "terse"
        )
        text = self._manner.applied_to(_opener(inputs, script), body, inputs, script)
        self._messages[text] = (inputs.direction, script)
        return text

    async def speak_as_assistant(self, inputs: AssistantInput, attempt: Attempt) -> str:
        _, asked = self._messages[inputs.turns[-1].text]
        text, _ = self._written(asked.project, inputs.turns, inputs.direction.reply_script)
        if self._picker.is_short or attempt.number:
            return text
        return self._figures.added_to(text, inputs, asked)

    async def extract(self, inputs: ExtractionInput, attempt: Attempt) -> list[ExtractedPoint]:
        directions = [self._messages[turn.text][0] for turn in inputs.turns if turn.role == "user"]
        points, at = [], -1
        for turn in inputs.turns:
            at += turn.role == "user"
            direction, following = directions[at], next(iter(directions[at + 1 :]), None)
            for fact in direction.facts if turn.role == "user" else direction.facts_from_reply(following):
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
        """Write a turn, trying a few times for a text that has not been said lately."""
        numbers = self._project_numbers[project.scenario]
        tried: list[tuple[str, Script]] = []
        for _ in range(_TRIES_FOR_A_NEW_LINE):
            script = Script(
                self._scenarios[project.scenario],
                project,
                self._picker,
                numbers.setdefault(project.id, len(numbers)),
                terse_banks=manner_phrases().terse if is_terse else {},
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


def _opener(inputs: UserInput, script: Script) -> str:
    """The line that names the project at the start of a session."""
    if inputs.turns or isinstance(inputs.direction, Begin):
        return ""
    voice = f"opener.{inputs.persona.voice}"
    return script.say(voice if voice in general_banks() else "opener.careful")
