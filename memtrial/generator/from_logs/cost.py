"""Chooses the models that find questions in logs, and estimates what they will cost."""

from collections.abc import Iterable, Mapping

from memtrial.errors import InputError
from memtrial.generator.from_logs.finding import MOST_MENTIONED, Facts, excerpts, facts_request, may_book
from memtrial.generator.settings import GenerationSettings
from memtrial.logs.lines import lines_of
from memtrial.logs.reading import Logs, Person
from memtrial.models.dry_run import Bill, UnsentCall, rates
from memtrial.models.model import parse_model
from memtrial.models.schemas import portable_schema
from memtrial.options import SCRIPTED
from memtrial.records import CHARACTERS_PER_TOKEN

# These depend on the replies, so they are taken from the runs in docs/quality.md.
_CHARACTERS_FOR_A_FACT = 500
_TOKENS_FOR_A_FACT, _TOKENS_FOR_AN_ANSWER = 60, 70
_SHORT_PROMPT, _READING_PROMPT, _SHARE_MENTIONED = 250, 600, 0.03


def reading_models(settings: GenerationSettings) -> dict[str, str]:
    """The model for each role, or none if the user gives the questions. An API key alone never picks one."""
    if settings.questions:
        return {}
    if not settings.model or settings.model.lower() == SCRIPTED:
        raise InputError(
            "--logs needs --questions FILE, with questions of your own, or --model M, to send the logs to "
            "that model and have it find some. To put them between generated sessions, give --background"
        )
    return {
        role: str(parse_model(settings.role_models.get(role, settings.model))) for role in ("memory", "judge")
    }


def chosen_people(logs: Logs, settings: GenerationSettings) -> list[Person]:
    return logs.people[: settings.given("personas")]


def bill_for(
    logs: Logs, people: Iterable[Person], models: Mapping[str, str], settings: GenerationSettings
) -> tuple[Bill, int]:
    """The estimated bill, and the number of sessions that it is for."""
    bill, schema, total = Bill(rates(models, settings, settings.servers)), portable_schema(Facts), 0
    for person in people:
        calls = read = written = said = bookings = 0
        for session in logs.sessions(person, "", latest=settings.given("sessions")):
            lines, total = list(lines_of(session)), total + 1
            for excerpt in excerpts(lines):
                calls += 1
                read += UnsentCall(
                    "memory", facts_request([lines[at] for at in excerpt], ""), schema
                ).input_tokens
            written += sum(len(line.text) for line in lines if line.role == "user")
            said += sum(len(line.text) for line in lines)
            bookings += sum(map(may_book, lines))
        facts = max(written // _CHARACTERS_FOR_A_FACT, calls)
        mentions = round(min(_SHARE_MENTIONED * said, MOST_MENTIONED) / CHARACTERS_PER_TOKEN)
        bill.add("extraction", "memory", read, (facts + calls) * _TOKENS_FOR_A_FACT, calls)
        bill.add("schedule", "memory", bookings * _SHORT_PROMPT, bookings * _TOKENS_FOR_A_FACT, bookings)
        bill.add("dedup", "memory", facts * _SHORT_PROMPT, facts * 6, facts)
        bill.add(
            "second_reading",
            "judge",
            facts * (_READING_PROMPT + mentions),
            facts * _TOKENS_FOR_AN_ANSWER,
            facts,
        )
    return bill, total
