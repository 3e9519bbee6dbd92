"""The parts of a stored blueprint that readers of a dataset use.

`blueprints.plan.Blueprint` is strict, since generation depends on it. These classes require little more than
a project's id, so that they open a blueprint of any format, and one that was written by hand.
"""

from pydantic import field_validator

from memtrial.records import Record


class StoredAttribute(Record):
    name: str
    values: tuple[str, ...] = ()
    values_for: dict[str, tuple[str, ...]] = {}
    decoys: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()


class StoredColumn(Record):
    name: str = ""
    adds_up: bool = False
    limit: str | None = None
    report: str | None = None


class StoredRow(Record):
    key: str
    refer: str | None = None


class StoredWorksheet(Record):
    name: str = ""
    row: str = "item"
    starts: str | None = None
    columns: tuple[StoredColumn, ...] = ()
    rows: tuple[StoredRow, ...] = ()


class _Step(Record):
    do: str


class _Milestone(Record):
    steps: tuple[_Step, ...] = ()


class StoredProject(Record):
    id: str
    scenario: str | None = None
    title: str | None = None
    handle: str | None = None
    attributes: tuple[StoredAttribute, ...] = ()
    milestones: tuple[_Milestone, ...] = ()
    worksheets: tuple[StoredWorksheet, ...] = ()

    @property
    def steps(self) -> list[str]:
        return [step.do for milestone in self.milestones for step in milestone.steps]

    def attribute(self, name: str | None) -> StoredAttribute | None:
        return next((each for each in self.attributes if each.name == name), None)


class _Person(Record):
    name: str | None = None
    occupation: str | None = None


class StoredPlan(Record):
    persona: _Person = _Person()
    projects: tuple[StoredProject, ...] = ()

    @field_validator("persona", mode="before")
    @classmethod
    def _may_be_free_text(cls, persona: object) -> object:
        return persona if isinstance(persona, dict) else {}
