"""Rewrites a beat so that its fact arrives by a hurdle: after a slip, in pasted text, or by reference.

Relative dates are in `calendar`. Other people's facts and implicit constraints come from skills.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from memtrial.generator.beats.edits import Edit
from memtrial.generator.beats.facts import AskSuggestion, Compare, Revise, Tell, background_on, statement_of
from memtrial.generator.beats.values import spare_value
from memtrial.generator.beats.worksheets import Report, rounded
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Fault, OneFact
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, capitalised, expand, general_banks, joined, paragraphs
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.hurdles import AS_LAST_TIME, is_pasted, refers_only_to, same_value_phrases
from memtrial.memory.claims import Claim
from memtrial.memory.store import Topic
from memtrial.records import Turn
from memtrial.text.amounts import Amount, is_money
from memtrial.text.values import holds, same_value
from memtrial.text.wording import Wording

_DOCUMENTS = {
    "email": "a forwarded email in which someone sums up what they agreed on a call",
    "tool": "the raw output of the planner app in which they keep the project",
    "log": "a few entries of the project's change log",
    "receipt": "a receipt or a statement",
    "tracker": "the raw export of the app in which they log what they have done",
}


@dataclass(frozen=True)
class _Indirect(OneFact):
    """Gives, by a hurdle, the fact that the direction `plain` would have stated outright."""

    keeps_layout = True
    plain: Direction

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return tuple(fact.claim for fact in (self.fact, *self.distractors(())))

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f"not say what the {self.fact.attribute} is"

    def reply_script(self, script: Script) -> str:
        return self.plain.reply_script(script)

    def reply_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if replace(self.fact, said_as=None).claim.is_in(text):
            yield Fault("hurdle", f"It must not say what the {self.fact.attribute} is.")

    def _quote(self, text: str) -> str:
        return self.fact.quote_from(text) or ""


@dataclass(frozen=True)
class CorrectAtOnce(_Indirect):
    """The user gives a wrong value, and corrects it in the same turn."""

    slip: Fact

    def distractors(self, later: Sequence[Direction]) -> tuple[Fact, ...]:
        return (self.slip,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield from Tell(self.slip).user_task(wording)
        yield f'corrects that straight after, with a "sorry", to "{self.fact.value}"'

    def user_script(self, script: Script) -> str:
        mended = script.say("correct.at_once", value=self.fact.value)
        return joined(statement_of(script, self.slip), mended, background_on(script, self.fact.attribute))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if not phrasing.corrects(self._quote(text)):
            yield Fault(
                "hurdle", f'It must give "{self.slip.value}" first, and then "sorry" and the right value.'
            )


class Slip(Tell):
    """The user gives a wrong value.

    Memory marks it as retracted if its correction is kept, or else doubts it.
    """

    @property
    def facts(self) -> tuple[Fact, ...]:
        return ()

    @property
    def stated(self) -> tuple[Fact, ...]:
        return (self.fact,)

    def distractors(self, later: Sequence[Direction]) -> tuple[Fact, ...]:
        return (self.fact,) if any(isinstance(d, CorrectLater) and d.slip == self for d in later) else ()


@dataclass(frozen=True)
class CorrectLater(_Indirect):
    """The user corrects a `Slip` from earlier in the session."""

    slip: Slip

    def adapted_to(self, earlier: Sequence[Direction]) -> Direction:
        return self if self.slip in earlier else self.plain

    def user_task(self, wording: Wording) -> Iterator[str]:
        name, value = self.fact.attribute, self.fact.value
        yield f'says in one sentence, with a "sorry", that the {name} they gave was wrong and is "{value}"'
        yield "leaves the wrong value unsaid"

    def user_script(self, script: Script) -> str:
        mended = script.say("correct.later", name=self.fact.attribute, value=self.fact.value)
        return joined(mended, script.say("correct.why"))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if not phrasing.corrects(self._quote(text)):
            yield Fault("hurdle", f'It must have "sorry" in the sentence that gives "{self.fact.value}".')


@dataclass(frozen=True)
class Paste(_Indirect):
    """The user pastes a document, in which one line has the fact."""

    document: str
    lines: tuple[Fact, ...]
    """The document's lines in order, with `fact` among them."""

    def distractors(self, later: Sequence[Direction]) -> tuple[Fact, ...]:
        return tuple(line for line in self.lines if line != self.fact)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"pastes {_DOCUMENTS[self.document]}, laid out as it would really be, in six lines or more"
        yield from (
            f'gives it a line for the "{line.attribute}", which is "{line.value}"' for line in self.lines
        )
        yield "leaves every other figure and date out of it"
        yield "explains, outside it and with no figure, that it is correct and the assistant should go by it"

    def user_script(self, script: Script) -> str:
        form = script.picker.pick(general_banks()[f"paste.{self.document}.line"])
        lines = (
            script.filled(form, name=line.attribute, Name=capitalised(line.attribute), value=line.value)
            for line in self.lines
        )
        pasted = script.say(f"paste.{self.document}", lines="\n".join(lines))
        return paragraphs(script.say(f"paste.{self.document}.lead"), pasted, script.say("paste.close"))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        quote = self._quote(text)
        if not (quote and is_pasted(text, quote)) or self.fact.claim.is_in(text.replace(quote, "")):
            yield Fault("hurdle", f"It must give {self.fact.claim} once only, on one of the pasted lines.")


@dataclass(frozen=True)
class SameAsBefore(_Indirect):
    """The user takes a value from another project.

    They name this project too, or the two could be confused.
    """

    title: str

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (*super().must_say, Claim(self.title))

    def user_task(self, wording: Wording) -> Iterator[str]:
        name, same = self.fact.attribute, self.fact.said_as
        yield f'decides, in one sentence, that the {name} for the "{self.title}" will be "{same}"'
        yield "gives no value for it, since the assistant knows that"

    def user_script(self, script: Script) -> str:
        news = script.say("same_as", name=self.fact.attribute, same=self.fact.said_as or AS_LAST_TIME)
        return joined(news, script.say("same_as.why"))


@dataclass(frozen=True)
class ThatOne(_Indirect):
    """The user names a row, and in the next sentence changes "it"."""

    row: str
    """The row's key, with its article."""

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.row,)

    @property
    def _column(self) -> str:
        return self.fact.cell.column if self.fact.cell else ""

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f'gives a reason of their own, with no figure, to rethink the {self._column} for "{self.row}"'
        yield f'asks in the very next sentence, without naming it again, to "{self.fact.said_as}"'

    def user_script(self, script: Script) -> str:
        assert isinstance(self.plain, Edit)
        lead = script.say("that_one", row=self.row, column=self._column, sheet=self.plain.sheet.name)
        return joined(*self.plain.reasons(script), lead, f"{capitalised(self.fact.said_as or '')}.")

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        quote, row = self._quote(text), self.fact.lead or ""
        if not (quote and refers_only_to(row, quote, context.history, context.project.id)):
            yield Fault(
                "hurdle", f'It must name "{row}", and no other row, in the sentence before the request.'
            )


def with_hurdle(context: SessionContext, planned: Sequence[Direction]) -> Sequence[Direction]:
    """A beat's directions as they are or, by chance, others that give its fact by a hurdle."""
    if len(planned) != 1 or len(planned[0].facts) != 1 or not context.draws_hurdle():
        return planned
    (plain,), (fact,) = planned, planned[0].facts
    ways: list[Callable[[SessionContext, Direction, Fact], Sequence[Direction]]] = []
    if isinstance(plain, Tell | Revise) and _has_no_dependency(context, fact.attribute):
        ways = [_same_as_before, context.rng.choice((_corrected, _corrected, _pasted))]
    elif isinstance(plain, Report):
        ways = [_pasted] if context.rng.random() < 0.5 else []
    elif isinstance(plain, Edit) and plain.kind == "set":
        ways = [_that_one]
    return next(filter(None, (way(context, plain, fact) for way in ways)), planned)


def with_corrections_delayed(directions: Sequence[Direction]) -> list[Direction]:
    """Move each `CorrectLater` past the next exchange where it can, since people notice a slip late."""
    delayed = list(directions)
    for at in reversed(range(len(delayed) - 1)):
        correction, other = delayed[at : at + 2]
        is_free = not (other.is_digression or isinstance(other, AskSuggestion | Compare))
        if isinstance(correction, CorrectLater) and is_free:
            delayed[at : at + 2] = other, correction
    return delayed


def _has_no_dependency(context: SessionContext, name: str) -> bool:
    return not any(a.depends_on and name in (a.name, a.depends_on) for a in context.project.attributes)


def _corrected(context: SessionContext, plain: Direction, fact: Fact) -> Sequence[Direction]:
    if not (wrong := spare_value(context, fact.attribute, fact.value)):
        return ()
    slip, right = Fact(fact.attribute, wrong, "retracted"), replace(fact, hurdle="correction")
    if context.rng.random() < 0.5:
        return [CorrectAtOnce(replace(right, lead=wrong), plain, slip)]
    return [Slip(slip), CorrectLater(right, plain, Slip(slip))]


def _pasted(context: SessionContext, plain: Direction, fact: Fact) -> Sequence[Direction]:
    rng = context.rng
    if context.style == "short" or context.topic(fact.attribute).kind == "persona":
        return ()
    if amount := fact.cell and Amount.of(fact.value):
        document = "receipt" if is_money(fact.value) else "tracker"
        rival: str | None = str(rounded(amount, rng.uniform(1.3, 2.5), amount.at(Decimal(1))))
    else:
        document = rng.choice(("email", "tool", "log"))
        rival = spare_value(context, fact.attribute, fact.value)
    banks = general_banks()
    entries = [expand(each, rng).split(": ") for each in rng.sample(banks[f"paste.{document}.figure"], 3)]
    if rival and not same_value(rival, fact.value):
        entries.append([rng.choice(banks[f"paste.{document}.rival"]), rival])
    lines = [Fact(label, value, "aside") for label, value in entries if not holds(value, fact.value)]
    lines.append(pasted := replace(fact, hurdle="pasted"))
    return [Paste(pasted, plain, document, tuple(rng.sample(lines, len(lines))))]


def _same_as_before(context: SessionContext, plain: Direction, fact: Fact) -> Sequence[Direction]:
    """Copy a value from a like project, if any such project could have it. A hotel belongs to its city."""
    history, name, described = context.history, fact.attribute, context.scenario.attribute(fact.attribute)
    is_general = bool(described and (described.numbers or described.options)) and not any(
        name in variant.options for variant in context.scenario.variants
    )
    if not (isinstance(plain, Tell) and is_general) or context.rng.random() < 0.6:
        return ()
    if not (alike := context.some_projects(scenario=context.project.scenario)):
        return ()
    other = alike[0]
    anchor = context.store.current(Topic("project", other.id, name), context.start)
    if not anchor or anchor.anchor or not context.is_certain(anchor):
        return ()
    said = context.rng.choice(same_value_phrases(history, other, context.project, context.start))
    same = Fact(name, anchor.value, hurdle="reference", said_as=said, anchor=anchor.id)
    return [SameAsBefore(same, plain, context.project.title)]


def _that_one(context: SessionContext, plain: Direction, fact: Fact) -> Sequence[Direction]:
    assert isinstance(plain, Edit) and fact.cell
    said = f"{context.rng.choice(general_banks()['that_one.request'])} {fact.value}"
    pointed = replace(fact, hurdle="reference", said_as=said, lead=fact.cell.row)
    return [ThatOne(pointed, plain, plain.sheet.row_called(fact.cell.row).key)]
