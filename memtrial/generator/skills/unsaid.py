"""The user asks about something that was never said, and a right reply says so."""

from collections.abc import Iterator
from dataclasses import dataclass

from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.script import Script
from memtrial.generator.skills.query import QueryDirection, QueryScope, Skill, Streams
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.solution import AskedQuery, Problem, Solution, describe, typed_blank
from memtrial.memory.store import Moment, Topic
from memtrial.records import UNKNOWN
from memtrial.text.values import holds_any, measure_of
from memtrial.text.wording import Wording


def solve(problem: Problem) -> Solution:
    """The blank is the one that a lookup would have had, had the user given the planned value."""
    name = problem.query_field("unsaid", str)
    planned = (v for a in problem.project.attributes if a.name == name for v in a.known_values)
    blank = typed_blank(f"What is now the user's {name} in the {problem.project.title}?", next(planned, ""))
    return Solution((blank.model_copy(update={"value": UNKNOWN}),))


@dataclass(frozen=True)
class AskUnsaid(QueryDirection):
    type = "abstention"
    skill = "unsaid"
    solve = solve
    attribute: str
    subject: str

    @property
    def record_fields(self) -> dict[str, object]:
        return {"unsaid": self.attribute}

    def signature(self, context: SessionContext) -> tuple[str, ...]:
        return (context.project.id, self.attribute)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f'asks the assistant to remind them of "{self.subject}"'

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f"say that the user has not mentioned their {self.attribute} yet, and make no guess"

    def user_script(self, script: Script) -> str:
        return script.say("unsaid", subject=self.subject)

    def reply_script(self, script: Script) -> str:
        return script.say("reply.unsaid", name=self.attribute)

    @property
    def must_ask(self) -> tuple[str, ...]:
        return (self.subject,)


def unsaid(scope: QueryScope) -> Streams:
    return [_unsaid(scope)]


def _unsaid(scope: QueryScope) -> Iterator[AskUnsaid]:
    context = scope.context
    for attribute in context.rng.sample(context.project.attributes, len(context.project.attributes)):
        name = attribute.name
        maybe_said = context.history.doubt_about_topic(context.topic(name), Moment(0), context.start)
        if not (
            context.known(name)
            or context.is_forgotten(name)
            or maybe_said
            or any(name in d.touches for d in scope.others)
        ):
            yield AskUnsaid((), name, context.refer_to(name))


def _was_never_said(asked: AskedQuery) -> Iterator[str]:
    if asked.query.type != "abstention" or asked.changes:
        return
    history, project_id = asked.history, asked.session.project_id
    if asked.gold or not asked.query.unsaid:
        yield "an abstention query must name an unsaid attribute, and have no gold"
        return
    topic = Topic("project", project_id, asked.query.unsaid)
    if point := history.store.latest(topic, asked.moment):
        yield f"it was said: {describe(point)}"
    elif doubt := history.doubt_about_topic(topic, Moment(0), asked.moment):
        yield f"it may have been said: {doubt.sentence!r}"
    planned = [found for found in history.projects[project_id].attributes if found.name == topic.attribute]
    guesses = [value for found in planned for value in found.known_values if not measure_of(value)]
    if holds_any(asked.query.reference, guesses):
        yield "the reference guesses a value"
    if asked.wording.english and not phrasing.declines_to_guess(asked.query.reference):
        yield "the reference does not say that this was never mentioned"


SKILL = Skill(AskUnsaid, share=1, candidates=unsaid, proofs={"query_type": _was_never_said})
