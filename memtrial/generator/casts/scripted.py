"""The scripted cast knows what its own lines mean, so its memory agents return what it noted in speaking."""

from collections.abc import Mapping
from random import Random

from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.direction import Direction
from memtrial.generator.beats.facts import Accept, AskSuggestion, Reject, Tell
from memtrial.generator.beats.progress import Begin
from memtrial.generator.casts.cast import (
    AssistantScene,
    Reading,
    Take,
    UserScene,
    Verdict,
)
from memtrial.generator.casts.script import Lines, Script, general_banks, joined
from memtrial.generator.keeping.points import ExtractedPoint, ScheduleOperation
from memtrial.memory.calendar import Booking
from memtrial.memory.values import same_value
from memtrial.records import Memory, Status

_TRIES_FOR_A_NEW_LINE = 6


class ScriptedCast:
    def __init__(self, scenarios: Mapping[str, Scenario], rng: Random) -> None:
        self._scenarios = scenarios
        self._lines = Lines(rng)
        self._spoken: set[int] = set()
        self._scripts: dict[str, tuple[Direction, Script]] = {}
        """What the user has said in this session, by its text. The last is the message being answered."""

    async def speak_as_user(self, scene: UserScene, take: Take) -> str:
        self._lines.project_gaps = {"title": scene.project.title, "handle": scene.project.handle}
        if not scene.turns:
            self._scripts.clear()
        for _ in range(_TRIES_FOR_A_NEW_LINE):
            script = Script(self._scenarios[scene.project.scenario], self._lines)
            if self._is_new(text := _message(scene, script)):
                break
        if isinstance(scene.direction, Accept | Reject):
            script.points.append(self._suggestion(scene))
        self._scripts[text] = (scene.direction, script)
        return text

    async def speak_as_assistant(self, scene: AssistantScene, take: Take) -> str:
        direction, asked = self._scripts[scene.turns[-1].text]
        script = Script(asked.scenario, self._lines, scene.recalled)
        for _ in range(_TRIES_FOR_A_NEW_LINE):
            if self._is_new(text := (scene.query or direction).reply_script(script)):
                break
        return text

    async def extract(self, reading: Reading, take: Take) -> list[ExtractedPoint]:
        scripts = (self._scripts[turn.text][1] for turn in reading.turns if turn.role == "user")
        return [point for script in scripts for point in script.points]

    async def schedule(
        self, messages: tuple[str, ...], booked: tuple[Booking, ...], take: Take
    ) -> list[ScheduleOperation]:
        noted = (operation for _, script in self._scripts.values() for operation in script.operations)
        return [operation for operation in noted if any(operation.quote in message for message in messages)]

    async def dedup(self, point: ExtractedPoint, known: Memory, take: Take) -> Verdict:
        if point.attribute != known.attribute:
            return "new"
        return "same" if same_value(point.value, known.value) else "supersedes"

    def _suggestion(self, scene: UserScene) -> ExtractedPoint:
        asked, _ = self._scripts[scene.turns[-2].text]
        assert isinstance(asked, AskSuggestion)
        status: Status = "accepted" if isinstance(scene.direction, Accept) else "rejected"
        return ExtractedPoint(asked.attribute, asked.scripted_value, status, scene.turns[-1].text)

    def _is_new(self, text: str) -> bool:
        is_new = hash(text) not in self._spoken
        self._spoken.add(hash(text))
        return is_new


def _message(scene: UserScene, script: Script) -> str:
    direction = scene.direction
    body = direction.user_script(script)
    if isinstance(direction, Begin):
        return body
    if not scene.turns:
        voice = f"opener.{scene.persona.voice}"
        return joined(script.say(voice if voice in general_banks() else "opener.careful"), body)
    just_begun = len(scene.turns) == 2 and isinstance(direction, Tell) and not scene.previous_summary
    return body if direction.follows_on or just_begun else joined(script.say("link"), body)
