"""The shared record types: what a dataset stores, and what scoring replays."""

from datetime import datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime, model_validator

FORMAT_VERSION = 3
# The estimate that is used wherever no provider has counted tokens. It is the same for every model.
CHARACTERS_PER_TOKEN = 4

Role = Literal["user", "assistant"]
QueryType = Literal[
    "static_retrieval", "dynamic_updating", "temporal_reasoning", "proactive_alignment", "abstention"
]
Source = Literal["memtrial", "realmem", "locomo", "longmemeval", "beam", "logs"]
Status = Literal["stated", "accepted", "rejected", "aside", "retracted"]
Hurdle = Literal["relative_date", "correction", "pasted", "reference", "third_party", "implicit"]
# Two columns that every worksheet has: whether a row has been dropped, and which row it goes before.
STATUS, ORDER = "status", "order"
NEXT_STEP = "next step"
Directive = Literal["always", "derive", "forget"]
BlankType = Literal["amount", "date", "time", "yes_no", "name", "choice"]
YES, NO, UNKNOWN, CANCELLED = "yes", "no", "unknown", "cancelled"
"""Words that a blank may hold in place of a value. `CANCELLED` is the time of a cancelled appointment."""


class Record(BaseModel):
    """Frozen, so that a record can be shared between personas, tasks and caches."""

    # Each class's validator is built on first use, since a command needs few of them.
    model_config = ConfigDict(frozen=True, defer_build=True)


class Turn(Record):
    role: Role
    text: str


class Session(Record):
    """One conversation, in order within its persona. Times are the persona's wall clock, with no zone."""

    id: str
    persona_id: str
    project_id: str
    time: NaiveDatetime
    turns: tuple[Turn, ...]
    """Each has a `role`, `user` or `assistant`, and a `text`."""
    ended: Literal["completed", "exchanges_left_out"] = "completed"
    origin: Literal["logs", "question"] | None = None
    """`logs`: from the user's own chats. `question`: holds only a query about them, and is not replayed."""


class Evidence(Record):
    session_id: str
    turn: int
    quote: str


class Slot(Record):
    """A stretch of time that includes its start and not its end."""

    start: NaiveDatetime
    end: NaiveDatetime

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.end <= self.start:
            raise ValueError("end must be after start")
        return self

    def overlaps(self, other: "Slot") -> bool:
        return self.start < other.end and other.start < self.end


class Appointment(Slot):
    """A calendar entry. With a recurrence, the slot is its first occurrence."""

    recurrence: Literal["daily", "weekly", "fortnightly", "monthly"] | None = None
    cancelled: bool = False


class Memory(Record):
    """One fact that was said, called a point.

    It holds from its first evidence until a point supersedes it.
    """

    id: str
    persona_id: str
    kind: Literal["persona", "project", "schedule"]
    attribute: str
    """What it is about. For an appointment this is the title, and for a cell "COLUMN for ROW"."""
    text: str
    """The point as a sentence that stands alone."""
    value: str
    """The value as a short string. For a delta it is the computed result."""
    evidence: tuple[Evidence, ...]
    """Each `session_id`, `turn` and verbatim `quote`, in order. Some may come after a query that needs it."""
    supersedes: tuple[str, ...] = ()
    """The ids of the points that it replaces. Following these from a delta gives its chain."""
    project_id: str | None = None
    subject: str = "user"
    """Whose fact it is: `user`, a named person, or `other` for an aside."""
    status: Status = "stated"
    """`stated` and `accepted` are facts. `rejected`, `aside` and `retracted` record values that are not."""
    aliases: tuple[str, ...] = ()
    appointment: Appointment | None = None
    """Its `start`, `end`, `recurrence`, and whether it is `cancelled`."""
    worksheet: str | None = None
    """A cell's worksheet. Compared options are cells of "ATTRIBUTE options". Totals are not stored."""
    row: str | None = None
    column: str | None = None
    """A column's or a report's name, or `status` (with the value "dropped"), or `order` ("before ROW")."""
    delta: bool = Field(default=False, description="The quote gives a change, and not its result `value`.")
    change: str | None = Field(default=None, description='What a delta did: "+2 hours", "-$50" or "undo".')
    directive: Directive | None = Field(
        default=None,
        description="`always` for a standing instruction, `derive` for a rule that derives one value from "
        "another, and `forget` for a request to forget what it supersedes.",
    )
    hurdle: Hurdle | None = None
    """The indirect way in which its first evidence states it, if any."""
    said_as: str | None = None
    """The words that stand for `value` in its first evidence, such as "Thursday of next week at 4 pm"."""
    anchor: str | None = None
    """The id of the memory that `said_as` is resolved against, as in "a week after my scan"."""

    @property
    def name(self) -> str:
        """What people call it: a cell by its row, and anything else by its attribute."""
        return self.row or self.attribute

    @property
    def is_fact(self) -> bool:
        """Whether it is true of its subject. Other points only record that a value was mentioned."""
        return self.status in ("stated", "accepted")


class CalendarClaim(Record):
    """What a temporal query's reference says about the calendar, in a form that can be recomputed."""

    kind: Literal["clash", "free", "duration"]
    proposed: Slot | None = None
    offered: tuple[Slot, ...] = ()
    days: int | None = None


class ReworkClaim(Record):
    """The change that a `rework` query makes to a worksheet, in a form that can be recomputed."""

    worksheet: str
    column: str
    source: str | None = Field(description="The row that is cut or dropped. Null if the limit changes.")
    target: str = Field(description="The row that takes up the difference.")
    chosen_as: Literal["named", "largest", "smallest"]
    result: str = Field(description="The target's new value.")


class Question(Record):
    """What a query asks, in a form from which its skill works out the gold and the blanks again."""

    kind: str = ""
    about: tuple[str, ...] = Field(default=(), description="The attributes, appointments or columns.")
    given: str | None = Field(default=None, description="A value that the user assumes or proposes.")
    other_project: str | None = None

    @property
    def needs_dates(self) -> bool:
        """Whether the answer depends on when its gold was first said."""
        return self.kind in ("when", "year")


class Blank(Record):
    """A short fill-in question for one key value of a query's answer. The value may be "unknown"."""

    ask: str
    value: str
    aliases: tuple[str, ...] = ()
    type: BlankType | None = None
    """The type of value that is asked for, even if the right answer is "unknown" or "cancelled"."""
    choices: tuple[str, ...] = ()
    """For the type `choice`, the eight or more options."""


class Query(Record):
    """A user turn that needs memory. The turn after it is the reference answer."""

    id: str
    persona_id: str
    session_id: str
    turn: int
    """The index of the turn in its session, from 0."""
    type: QueryType
    gold: tuple[str, ...]
    """Memory ids. A delta comes with its whole chain, and every link is needed."""
    stale: tuple[str, ...]
    """The ids of the memories that the gold had superseded by then."""
    reference: str
    calendar: CalendarClaim | None = None
    unsaid: str | None = Field(default=None, description="The attribute that an abstention query asks about.")
    rework: ReworkClaim | None = None
    skill: str | None = None
    question: Question | None = None
    blanks: tuple[Blank, ...] = ()
    """Each has an `ask`, a `type`, any `choices`, a `value`, which may be "unknown", and its `aliases`."""
    forgotten: tuple[str, ...] = Field(default=(), description="The memories that the user asked to forget.")
    hurdles: tuple[Hurdle, ...] = ()
    """The hurdles of its gold, except for facts that have since been restated plainly."""


class RoleRecord(Record):
    """How one role's calls were made. It holds no credential."""

    model: str
    address: str
    key_variable: str | None = None
    options: dict[str, Any] = {}


class Manifest(Record):
    """How a dataset was made. `complete` is false until every file is in place."""

    format_version: int
    complete: bool = True
    memtrial_version: str = ""
    settings: dict[str, Any] = {}
    models: dict[str, str] = {}
    roles: dict[str, RoleRecord] = {}
    """The roles that had an address, a key or options of their own."""
    prompt_hashes: dict[str, str] = {}
    counts: dict[str, Any] = {}
    """Counts of records, tokens and queries. Drops, retries, refusals and misses are counted by reason."""
    usage: dict[str, Any] = {}
    """Calls, tokens and dollars, in all and by stage and model. A cost that is not known is null."""
    limitations: tuple[str, ...] = ()
    """What the dataset lacks because of its language."""
    private: bool = False
    """True if it holds text from the user's own chats. It is then sent only to models that the user names."""


class Suite(Record):
    """One version of a named dataset."""

    name: str
    version: int
    fingerprint: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


class Link(Record):
    """One step of a chain: a cell's last stated value, or a delta since."""

    said: str
    sessions: tuple[str, ...]
    change: str | None = None
    """For a delta, the change with its sign, which `said` lacks."""

    @property
    def step(self) -> str:
        return self.change or self.said


class Quote(Record):
    """One sentence or table row that gives a value."""

    session: str
    text: str
    along_with: tuple[str, ...] = ()
    """Other text that a context needs with it, such as the reply that picks its row from a table."""
    needs_date: bool = False
    """True for a relative date, so that a context also needs the day on which it was said."""
    rests_on: tuple["Quote", ...] = ()
    """The quotes of its anchor, if it gives its value by reference to one. A context needs one of these."""


class Version(Record):
    """One of the values that a subject has had. A delta's value is computed, and its quotes give `change`."""

    value: str
    aliases: tuple[str, ...] = ()
    change: str | None = None
    since: str
    """The session in which it was first said."""
    is_slip: bool = False
    """True if it was said by mistake, and the next version corrects it."""
    quotes: tuple[Quote, ...] = ()


class RequiredValue(Record):
    """One value that a context must establish: the last of `versions`, which are oldest first."""

    versions: tuple[Version, ...]
    replaced_by: Version | None = None
    """The version that came next, if the query asks for a value that no longer holds."""
    is_end: bool = False
    """True if the value is the time at which an appointment ends."""
    with_date: bool = False
    """True if the context must also show on which day the value was first said."""

    @property
    def chain(self) -> tuple[Version, ...]:
        """The last value that was stated, and each delta since."""
        return self.versions[max(i for i, each in enumerate(self.versions) if not (i and each.change)) :]


class Subject(Record):
    """What a gold point is about, with all that is needed to recognise it in a context.

    The RealMem and LongMemEval exports store it, so its field names must stay, as must those of its parts.
    """

    name: str
    """An attribute, a row's key or an appointment's title."""
    needs: tuple[RequiredValue, ...]
    """The values that a context must establish: usually one, or an appointment's day, start and end."""
    worksheet: str | None = None
    column: str | None = None
    is_instruction: bool = False
    hints: tuple[str, ...] = ()
    """Other words that the dialogue used for it."""
    other_names: tuple[str, ...] = ()
    other_columns: tuple[str, ...] = ()
    other_projects: tuple[str, ...] = ()
    other_values: tuple[str, ...] = ()
    """Values that may rightly appear beside it, such as its row's other cells, or someone else's value."""
    rejected: tuple[str, ...] = ()
    """The options that were suggested for it and turned down."""
    foils: tuple[str, ...] = ()
    """Distractors: other names or phrases that the plan could have given it, which are false values."""


class GoldPoint(Record):
    """Something a right answer needs, with every earlier session that states it."""

    text: str
    sessions: tuple[str, ...]
    value: str | None = None
    aliases: tuple[str, ...] = ()
    stale_values: tuple[str, ...] = ()
    stale_sessions: tuple[str, ...] = ()
    row: str | None = None
    """For a cell, the key that must stand beside the value."""
    chain: tuple[Link, ...] = ()
    """For a value that nobody stated, the steps from which it follows. A context needs every one."""
    project_id: str | None = None
    handle: str | None = None
    rivals: tuple[str, ...] = ()
    """The handles of other projects that have had one of its values."""
    is_past: bool = False
    """True if the query asks for a value that has since been replaced."""
    subject: Subject | None = None

    @property
    def parts(self) -> list["GoldPoint"]:
        """The parts that retrieval must find: each link, or else the point. Any session of a part will do."""
        links = [self.model_copy(update={"sessions": link.sessions, "chain": ()}) for link in self.chain]
        return links or [self]


class Case(Record):
    """A query from any benchmark, ready to score. It sees the first `after` sessions of its timeline."""

    id: str
    type: str
    scenario: str
    text: str
    time: datetime
    after: int
    context: tuple[Turn, ...] = ()
    gold: tuple[GoldPoint, ...]
    reference: str
    unanswerable: bool = False
    skill: str | None = None
    hurdles: tuple[str, ...] = ()
    blanks: tuple[Blank, ...] = ()
    forgotten: tuple[GoldPoint, ...] = ()
    """The facts that the query asks about, but that the user has told the assistant to forget."""
    rubric: tuple[str, ...] = ()
    """The points of a right answer, where a benchmark lists them."""
    alternatives: tuple[str, ...] = ()
    """Other right answers, each as good as `reference`."""


class Timeline(Record):
    """One person's sessions in replay order, with the cases to ask along the way, in order of `after`."""

    id: str
    source: Source
    sessions: tuple[Session, ...]
    cases: tuple[Case, ...]
    memories: tuple[Memory, ...] = Field(default=(), repr=False)
    """Every point that was said, where the data has that."""


ExchangeKind = Literal["turn", "brought", "transcript", "query", "follow_up"]


class Exchange(Record):
    """One message that was sent to a live assistant, and what came back."""

    session_id: str
    time: datetime
    turn: int
    """The index of the recorded turn that was sent, or that this message replaces."""
    kind: ExchangeKind
    user: str
    reply: str | None
    fault: str | None = None
    """Why there is no reply."""
    arrived: bool = True
    """False if the assistant may not have taken the message in."""


class Finding(Record):
    """One thing wrong with a dataset. `subject` is the id of the query, memory or session."""

    subject: str
    check: str
    reason: str


class Validation(Record):
    sessions: int
    queries: int
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not self.findings
