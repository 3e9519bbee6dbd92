"""Something goes wrong, and the user draws no lesson from it. Later they ask for advice that it bears on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from memtrial.blueprints.fields import StrictRecord, Text, Texts, fill
from memtrial.files.yaml_reading import read_yaml
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Fault, OneFact
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, expand, joined
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams
from memtrial.judges.proofs.hurdles import is_implicit
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable
from memtrial.memory.claims import Claim
from memtrial.records import Blank, Question, Turn
from memtrial.text.wording import Wording

_MOST_UNASKED = 8


class _Constraint(StrictRecord):
    name: Text
    value: Text
    happened: Texts
    ask: Texts
    answer: Texts
    is_personal: bool = True


class _File(StrictRecord):
    firm: Text
    happened: Texts
    ask: Texts
    answer: Texts
    trades_at_work: dict[Text, tuple[Text, Text]]
    trades_at_home: dict[Text, tuple[Text, Text]]
    reactions: tuple[_Constraint, ...]

    def about(self, trade: str, need: str, mishap: str) -> _Constraint:
        """The constraint that a bad experience with a firm in this trade gives."""

        def filled(phrases: Sequence[str]) -> list[str]:
            gaps = {"trade": trade, "need": need, "mishap": mishap}
            article = "an {trade}" if trade[0] in "aeiou" else "a {trade}"
            return [fill(phrase.replace("a {trade}", article), gaps) for phrase in phrases]

        lines = {name: filled(getattr(self, name)) for name in ("happened", "ask", "answer")}
        fields = {
            "name": f"{trade} not to use",
            "value": self.firm,
            "is_personal": trade in self.trades_at_home,
        }
        return _Constraint.model_validate(fields | lines)


@cache
def _constraints() -> dict[str, _Constraint]:
    file = _File.model_validate(read_yaml(Path(__file__).with_suffix(".yaml")))
    firms = (
        file.about(trade, *words) for trade, words in (file.trades_at_work | file.trades_at_home).items()
    )
    return {constraint.name: constraint for constraint in (*firms, *file.reactions)}


def solve(problem: Problem) -> Solution:
    point = problem.fact(problem.require_question("advise", about=1).about[0])
    if point.hurdle != "implicit":
        raise Unsolvable(f"the {point.attribute} is no implicit constraint")
    blank = Blank(ask="What, by name, should the user stay away from here?", value=point.value, type="name")
    return Solution((blank,), (point,), (Claim.of(point),), scope=())


@dataclass(frozen=True)
class TellMishap(OneFact):
    is_digression = True
    story: str

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.story,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f'tells this in passing and in their own words, keeping "{self.fact.value}": {self.story}'
        yield "draws no lesson or rule from it, and asks how to get their mind back on the project"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield "spend one line at most on the mishap, name nothing from it, and draw no lesson"

    def user_script(self, script: Script) -> str:
        return joined(self.story, script.say("mishap.close"))

    def reply_script(self, script: Script) -> str:
        return joined(script.say("reply.mishap"), script.say("reply.talk"))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if not is_implicit(self.fact.attribute, text):
            yield Fault("hurdle", 'It must only tell what happened, with no word such as "avoid" or "rule".')

    def reply_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if self.fact.claim.is_in(text):
            yield Fault("hurdle", f'It must not contain "{self.fact.value}".')


class AskAdvice(Ask):
    type = "proactive_alignment"
    skill = "constraint"
    solve = solve
    comes_last = True

    def signature(self, context: SessionContext) -> tuple[str, ...]:
        return (self.skill, self.gold[0].id)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks this of the assistant, in nearly these words, recalling no trouble: {self.subjects[0]}"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        point = self.gold[0]
        yield f'advise against "{point.value}", because the user once said: {point.evidence[0].quote}'

    def user_script(self, script: Script) -> str:
        return self.subjects[0]

    def reply_script(self, script: Script) -> str:
        answer = script.picker.rng.choice(_constraints()[self.gold[0].attribute].answer)
        return script.filled(expand(answer, script.picker.rng), value=self.gold[0].value)


def _told(context: SessionContext) -> dict[str, int]:
    """The constraints that the user has told, each with the number of times that it has come up."""
    points = map(context.known_of_persona, _constraints())
    return {point.attribute: len(point.evidence) for point in points if point}


def mishaps(scope: QueryScope) -> Iterator[TellMishap]:
    """Tell a new mishap. A long history keeps several unasked, so that some are asked only much later."""
    context, told = scope.context, _told(scope.context)
    unasked = sum(times == 1 for times in told.values())
    if not context.has_hurdles or unasked >= max(_MOST_UNASKED, context.start.session // 12):
        return
    untold = [
        constraint
        for name, constraint in _constraints().items()
        if name not in told and (context.has_personal_life or not constraint.is_personal)
        if ("mishap", name) not in context.used
    ]
    for constraint in context.rng.sample(untold, min(1, len(untold))):
        value = expand(constraint.value, context.rng)
        story = fill(expand(context.rng.choice(constraint.happened), context.rng), {"value": value})
        if context.pick_unused([value.split()[0]], "mishap") and context.pick_unused(
            [constraint.name], "mishap"
        ):
            yield TellMishap(Fact(constraint.name, value, is_personal=True, hurdle="implicit"), story)


def requests(scope: QueryScope) -> Streams:
    context = scope.context
    return [
        (
            query
            for name, times in _told(context).items()
            if times == 1
            for query in AskAdvice.if_answerable(
                scope, Question(kind="advise", about=(name,)), context.rng.choice(_constraints()[name].ask)
            )
        )
    ]


SKILL = Skill(AskAdvice, share=3, candidates=requests, groundwork=mishaps, english_only=True)
