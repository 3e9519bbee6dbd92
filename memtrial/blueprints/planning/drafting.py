"""Has a model draft the blueprint's words for one persona, and keeps the parts that pass the checks.

A draft with a part that fails is asked for again, with the complaints. A part that fails twice keeps the
scenario's own words, and is counted.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, create_model

from memtrial.blueprints.drafts import Complaints, Drafted, ask_for_draft, list_of
from memtrial.blueprints.plan import Persona, PlannedAttribute, Project
from memtrial.blueprints.planning import draft_checks as checks
from memtrial.blueprints.planning.personas import GivenPersona
from memtrial.blueprints.planning.projects import split_off_decoy
from memtrial.blueprints.planning.worksheet_draft import adopt_worksheet, worksheet_schema
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.library import has_personal_life, is_built_in, people
from memtrial.errors import RefusalError
from memtrial.models.model import Model, Request
from memtrial.prompts import render
from memtrial.text.tokens import DATE
from memtrial.text.values import holds, holds_any, measure_of
from memtrial.text.wording import Wording

_TRIES = 2
_VALUES = 4
_APPOINTMENTS = 4


@dataclass(frozen=True)
class ModelDrafter:
    model: Model
    scenarios: Mapping[str, Scenario]
    wording: Wording
    fallbacks: Counter[str]

    async def persona(self, persona_id: str, drawn: Persona, given: GivenPersona | None) -> Persona:
        to_draft = [found for found in drawn.constraints if not (given and found.name in given.constraints)]

        def adopt(draft: Any, complaints: Complaints) -> Persona:
            constraints = self._with_values(drawn.constraints, to_draft, draft, (), complaints)
            background = draft.background.strip()
            if checks.summary_complaint(background, _all_values(constraints)):
                complaints["background"] = "The background must not give any attribute's value."
                background = ""
            voice = given.voice if given and given.voice else draft.voice.strip() or drawn.voice
            update = {
                "constraints": constraints,
                "occupation": drawn.occupation or " ".join(draft.occupation.split()),
                "voice": voice,
                "background": drawn.background or background,
            }
            return drawn.model_copy(update=update)

        fields = self._value_fields(to_draft)
        if not drawn.occupation:
            fields["occupation"] = str
        return await self._draft(
            "persona",
            persona_id,
            create_model("PersonaDraft", background=str, voice=str, **fields),
            adopt,
            persona=drawn,
            voice=people().voices.get(drawn.voice, drawn.voice),
            attributes=to_draft,
            briefs=[scenario.brief for scenario in self.scenarios.values() if not is_built_in(scenario)],
            has_personal_life=has_personal_life(self.scenarios.values()),
        )

    async def project(self, persona: Persona, drawn: Project, earlier: Sequence[Project]) -> Project:
        parents = {attribute.depends_on for attribute in drawn.attributes}
        # Dates and hard dependencies are facts, which code owns.
        to_draft = [a for a in drawn.attributes if not (a.depends_on or a.name in parents or _is_date(a))]
        # A user's appointments are kept, unless they have to be translated.
        is_own = self.wording.english and not is_built_in(self.scenarios[drawn.scenario])
        kept = drawn.appointments if is_own else ()
        appointments = {} if kept else {"appointments": list_of(_APPOINTMENTS)}
        schema = create_model(
            "ProjectDraft",
            title=str,
            handle=str,
            goal=str,
            **self._value_fields(to_draft),
            milestones=list_of(len(drawn.milestones)),
            steps=list_of(len(drawn.steps)),
            **appointments,
        )
        return await self._draft(
            "project",
            drawn.id,
            schema,
            lambda draft, complaints: self._adopt_project(
                draft, complaints, drawn, to_draft, persona, earlier
            ),
            if_refused=drawn,
            persona=persona,
            project=drawn,
            brief=self.scenarios[drawn.scenario].brief,
            taken=[project.handle for project in earlier[-12:]],
            attributes=to_draft,
            keeps_appointments=bool(kept),
        )

    async def worksheet(self, persona: Persona, project: Project, place: int) -> Project:
        drawn, sheets = project.worksheets[place], list(project.worksheets)
        reserved = [
            project.handle,
            *(row.name for other in sheets if other is not drawn for row in other.rows),
        ]
        reserved += [value for value in _all_values(project.attributes) if not measure_of(value)]
        # The assistant speaks these rows, perhaps before a constraint is told, so the model is shown none.
        unshown = [value for value in _all_values(persona.constraints) if not measure_of(value)]

        def adopt(draft: BaseModel, complaints: Complaints) -> Project:
            adopted = adopt_worksheet(draft, drawn, [*reserved, *unshown])
            if isinstance(adopted, str):
                complaints["worksheet"] = adopted
                return project
            return project.model_copy(update={"worksheets": (*sheets[:place], adopted, *sheets[place + 1 :])})

        return await self._draft(
            "worksheet",
            f"{project.id}/{place}",
            worksheet_schema(drawn, translate=not self.wording.english),
            adopt,
            if_refused=project,
            occupation=persona.occupation,
            unknowns=[constraint.name for constraint in persona.constraints],
            project=project,
            sheet=drawn,
            limits={found.name: found.values[0] for found in project.attributes if found.values},
            reserved=reserved,
        )

    async def summaries(self, persona: Persona, project: Project, outlines: Sequence[str]) -> list[str]:
        values = _all_values((*project.attributes, *persona.constraints))

        def adopt(draft: Any, complaints: Complaints) -> list[str]:
            if complaint := checks.count_complaint("summaries", draft.summaries, outlines):
                complaints.update({f"summary {place}": complaint for place in range(len(outlines))})
                return list(outlines)
            kept = []
            for place, (summary, outline) in enumerate(zip(draft.summaries, outlines, strict=True)):
                if complaint := checks.summary_complaint(summary, values):
                    complaints[f"summary {place}"] = complaint
                kept.append(outline if complaint else summary.strip())
            return kept

        schema = create_model("SummariesDraft", summaries=list_of(len(outlines)))
        return await self._draft(
            "summaries",
            project.id,
            schema,
            adopt,
            if_refused=list(outlines),
            persona=persona,
            project=project,
            outlines=outlines,
        )

    async def _draft(
        self,
        what: str,
        owner: str,
        schema: type[BaseModel],
        adopt: Callable[[Any, Complaints], Drafted],
        if_refused: Drafted | None = None,
        **variables: object,
    ) -> Drafted:
        def request(attempt: int, complaints: Complaints) -> Request:
            prompt = render(
                f"generation/draft_{what}",
                language=self.wording.language,
                translate=not self.wording.english,
                value_count=_VALUES,
                faults=list(dict.fromkeys(complaints.values())),
                **variables,
            )
            return Request("blueprint", f"{owner}/{what}", prompt, 2500, attempt, if_refused is not None)

        try:
            drafts = await ask_for_draft(self.model, schema, request, adopt, tries=_TRIES)
        except RefusalError:
            if if_refused is None:
                raise
            self.fallbacks["model_refused"] += 1
            return if_refused
        drafted, complaints = min(drafts, key=lambda draft: len(draft[1]))
        self.fallbacks.update(part.split()[0] for part in complaints)
        return drafted

    def _adopt_project(
        self,
        draft: Any,
        complaints: Complaints,
        drawn: Project,
        to_draft: Sequence[PlannedAttribute],
        persona: Persona,
        earlier: Sequence[Project],
    ) -> Project:
        title, goal = draft.title.strip(), draft.goal.strip()
        handle = (
            drawn.handle if holds(draft.handle, drawn.handle) else _without_nouns(draft.handle, drawn.nouns)
        )
        if complaint := checks.title_complaint(title, handle, earlier):
            # The rest of the draft was written for that title, so none of it can be kept.
            complaints.update({f"project {part}": complaint for part in type(draft).model_fields})
            return drawn
        kept = () if hasattr(draft, "appointments") else drawn.appointments
        attributes = self._with_values(
            drawn.attributes, to_draft, draft, [title, *kept, *_all_values(persona.constraints)], complaints
        )
        values = _all_values((*attributes, *persona.constraints))
        steps, appointments = (
            [text.strip().rstrip(".") for text in texts]
            for texts in (draft.steps, kept or draft.appointments)
        )
        for part, complaint in (
            ("goal", checks.goal_complaint(goal, values)),
            ("steps", checks.phrases_complaint("steps", steps, values)),
            ("steps", checks.count_complaint("steps", steps, drawn.steps)),
            ("milestones", checks.count_complaint("milestones", draft.milestones, drawn.milestones)),
            ("appointments", None if appointments else "Name some appointments."),
            (
                "appointments",
                None if kept else checks.phrases_complaint("appointments", appointments, values),
            ),
        ):
            if complaint:
                complaints[part] = complaint
        renamed = (
            {} if "steps" in complaints else dict(zip((step.do for step in drawn.steps), steps, strict=True))
        )
        titles = [""] * len(drawn.milestones) if "milestones" in complaints else draft.milestones
        milestones = tuple(
            milestone.model_copy(
                update={
                    "title": drafted.strip() or milestone.title,
                    "steps": tuple(
                        s.model_copy(update={"do": renamed.get(s.do, s.do)}) for s in milestone.steps
                    ),
                }
            )
            for milestone, drafted in zip(drawn.milestones, titles, strict=True)
        )
        events = tuple(
            event.model_copy(update={"about": tuple(renamed.get(about, about) for about in event.about)})
            for event in drawn.events
        )
        return drawn.model_copy(
            update={
                "title": title,
                "handle": handle,
                "goal": drawn.goal.replace(drawn.handle, handle) if "goal" in complaints else goal,
                "attributes": attributes,
                "milestones": milestones,
                "events": events,
                "appointments": drawn.appointments if "appointments" in complaints else tuple(appointments),
            }
        )

    def _value_fields(self, attributes: Sequence[PlannedAttribute]) -> dict[str, Any]:
        """The schema's fields for values. Attributes go by aliases, since names need not be identifiers."""

        if not attributes:
            return {}
        named = {f"a{place}": attribute.name for place, attribute in enumerate(attributes)}
        values: dict[str, Any] = {key: list_of(_VALUES, alias=named[key]) for key in named}
        names: dict[str, Any] = {key: (str, Field(alias=named[key])) for key in named}
        fields = {"values": create_model("Values", **values)}
        return fields if self.wording.english else fields | {"names": create_model("Names", **names)}

    def _with_values(
        self,
        attributes: Sequence[PlannedAttribute],
        to_draft: Sequence[PlannedAttribute],
        draft: BaseModel,
        taken: Sequence[str],
        complaints: Complaints,
    ) -> tuple[PlannedAttribute, ...]:
        """The attributes with their drafted values. One with too few usable values keeps the scenario's."""
        drafted = draft.model_dump(by_alias=True)
        result = {attribute.name: attribute for attribute in attributes}
        used = [*taken, *_all_values([found for found in attributes if found not in to_draft])]
        for attribute in to_draft:
            name = attribute.name
            usable = checks.usable_values(
                drafted["values"][name], attribute, used, english=self.wording.english
            )
            if len(usable) < 2:
                complaints[f"values {name}"] = checks.values_complaint(attribute)
            else:
                values, decoys = split_off_decoy(usable)
                is_fixed = len(attribute.values) == 1
                attribute = attribute.model_copy(
                    update={"values": values[:1] if is_fixed else values, "decoys": decoys}
                )
            if translated := drafted.get("names", {}).get(name, "").strip():
                attribute = attribute.model_copy(update={"cues": (translated, *attribute.cues)})
            result[name] = attribute
            used.extend(attribute.known_values)
        return tuple(result.values())


def _without_nouns(handle: str, nouns: Sequence[str]) -> str:
    """Cut "Istanbul trip" to "Istanbul", since people say "my trip to Istanbul" just as readily."""
    *words, last = handle.split() or [""]
    return " ".join(words if words and holds_any(last, nouns) else [*words, last])


def _is_date(attribute: PlannedAttribute) -> bool:
    measure = measure_of(attribute.values[0])
    return bool(measure and measure[0] == DATE)


def _all_values(attributes: Sequence[PlannedAttribute]) -> list[str]:
    return [value for attribute in attributes for value in attribute.known_values]
