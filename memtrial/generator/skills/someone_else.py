"""The user mentions what someone else chose. Later they ask about it as that person's."""

from collections.abc import Iterator
from dataclasses import dataclass

from memtrial.blueprints.scenarios.library import people
from memtrial.generator.beats.facts import advice_on, fresh_advice
from memtrial.generator.beats.values import spare_value
from memtrial.generator.shared.direction import OneFact
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, joined, paragraphs
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams, facts_in_words
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.claims import Claim
from memtrial.records import Question
from memtrial.text.values import holds
from memtrial.text.wording import Wording

_MOST_A_PROJECT = 3
_AT_WORK, _AT_HOME = ("colleague",), ("colleague", "friend", "cousin", "neighbour")


def _theirs(person: str, name: str) -> str:
    return f"{person}'s {name}"


def solve(problem: Problem) -> Solution:
    question = problem.require_question("theirs", "both", about=2)
    person, name = question.about
    point = problem.fact(_theirs(person, name))
    if point.subject != person:
        raise Unsolvable(f"the {point.attribute} is not recorded as {person}'s")
    own = [problem.fact(name)] if question.kind == "both" else []
    blanks = (
        typed_blank(f"What is {point.attribute}?", point.value, point.aliases),
        *map(problem.blank_for, own),
    )
    return Solution(blanks, (point, *own), tuple(map(Claim.of, (point, *own))))


@dataclass(frozen=True)
class Mention(OneFact):
    is_digression = True
    relation: str
    name: str

    def user_task(self, wording: Wording) -> Iterator[str]:
        who, value = f'their {self.relation} "{self.fact.subject}"', self.fact.value
        yield f'mentions, in one sentence, that {who} has "{value}" as the {self.name} in a like project'
        yield f"goes on to ask something general about their own {self.name}, without saying what it is"

    def user_script(self, script: Script) -> str:
        gaps = {"relation": self.relation, "person": self.fact.subject, "name": self.name}
        news = script.say("someone_else.tell", value=self.fact.value, **gaps)
        return joined(news, script.say("aside.close"), script.say("ask_advice", name=self.name))

    def reply_script(self, script: Script) -> str:
        return advice_on(script, self.name)


class AskTheirs(Ask):
    type = "static_retrieval"
    skill = "someone_else"
    solve = solve

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (Claim(self.question.about[0]),)

    def user_task(self, wording: Wording) -> Iterator[str]:
        person, name = self.question.about
        own = ", and what their own is" if self.question.kind == "both" else ""
        yield f'asks, for a reason of their own, what they said that "{person}" has as the "{name}"{own}'

    def reply_task(self, wording: Wording) -> Iterator[str]:
        (person, name), (theirs, *own) = self.question.about, self.gold
        yield f'say, in one sentence, that "{person}" has "{theirs.value}" as the {name}'
        yield from (f'say, in another, that their own is "{point.value}"' for point in own)

    def user_script(self, script: Script) -> str:
        person, name = self.question.about
        why = script.say("someone_else.why", person=person)
        return joined(why, script.say(f"someone_else.{self.question.kind}", person=person, name=name))

    def reply_script(self, script: Script) -> str:
        (person, name), (theirs, *own) = self.question.about, self.gold
        answer = script.say("reply.someone_else", person=person, name=name, value=theirs.value)
        mine = script.say("reply.someone_else.own", facts=facts_in_words(own)) if own else ""
        return paragraphs(joined(answer, mine), fresh_advice(script, name))


def mentions(scope: QueryScope) -> Iterator[Mention]:
    """Give another person's value for an attribute that the user has settled, so the two can be confused."""
    context = scope.context
    told = context.store.facts_about_others(context.project.id, context.start)
    for point in scope.shuffled_attributes() if context.has_hurdles and len(told) < _MOST_A_PROJECT else ():
        name = point.attribute
        is_new = not any(other.attribute == _theirs(other.subject, name) for other in told)
        value = spare_value(context, name) if is_new and not context.attributes[name].depends_on else None
        taken = " ".join((context.persona.name, *context.attributes[name].known_values))
        names = (each for each in people().first_names if not holds(taken, each))
        if value and (person := context.pick_unused(names, "someone else", name)):
            fact = Fact(_theirs(person, name), value, subject=person, hurdle="third_party")
            yield Mention(fact, context.rng.choice(_AT_HOME if context.has_personal_life else _AT_WORK), name)


def questions(scope: QueryScope) -> Streams:
    context = scope.context

    def of_kind(kind: str) -> Iterator[AskTheirs]:
        for point in context.store.facts_about_others(context.project.id, context.start):
            name = point.attribute.removeprefix(_theirs(point.subject, ""))
            yield from AskTheirs.if_answerable(scope, Question(kind=kind, about=(point.subject, name)), name)

    return scope.balanced(theirs=of_kind("theirs"), both=of_kind("both"))


SKILL = Skill(AskTheirs, share=4.4, candidates=questions, groundwork=mentions, english_only=True)
