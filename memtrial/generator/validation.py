"""Proves a dataset's labels again, from its files alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from memtrial.blueprints.plan import Blueprint
from memtrial.errors import InputError
from memtrial.files.reading import parse_record
from memtrial.generator.skills.table import SKILLS, prove
from memtrial.judges.proofs.integrity import CheckedPersona
from memtrial.judges.proofs.logs import findings_without_a_plan
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.output.dataset import (
    BLUEPRINTS,
    MANIFEST,
    PersonaData,
    personas_if_whole,
    read_manifest,
    stored_personas,
    without_added_aliases,
)
from memtrial.records import Finding, Validation
from memtrial.text.wording import ENGLISH, Wording


def validate(data: str | Path) -> Validation:
    """Run every proof on a memtrial dataset, or list the defects of a RealMem, LoCoMo or LongMemEval one."""
    benchmark = open_benchmark(data)
    if benchmark.source != "memtrial":
        return benchmark.defects()
    return _prove_dataset(benchmark, stored_personas(benchmark.path))


def _prove_dataset(benchmark: Benchmark, personas: Iterable[PersonaData]) -> Validation:
    folder = benchmark.path
    manifest = read_manifest(folder)
    has_plan = not manifest.settings.get("logs")
    wording = Wording(str(manifest.settings.get("language", ENGLISH)))
    findings: list[Finding] = []
    counts: Counter[str] = Counter()
    ids: Counter[str] = Counter()
    for persona in map(without_added_aliases, personas) if benchmark.export else personas:
        counts.update(persona.counts)
        for records in (persona.sessions, persona.memories, persona.queries):
            ids.update(record.id for record in records)
        findings.extend(
            _persona_findings(persona, folder, wording) if has_plan else findings_without_a_plan(persona)
        )
    findings.extend(
        Finding(subject=id_, check="unique_ids", reason=f"{uses} records have this id")
        for id_, uses in ids.items()
        if uses > 1
    )
    findings.extend(
        Finding(
            subject=MANIFEST, check="counts", reason=f"it counts {stated} {name}, and the files hold {found}"
        )
        for name, found in counts.items()
        if (stated := manifest.counts.get(name, found)) != found
    )
    return Validation(sessions=counts["sessions"], queries=counts["queries"], findings=tuple(findings))


def validation_warnings(benchmark: Benchmark) -> list[str]:
    """A warning if a generated dataset no longer passes `validate`. A damaged one raises `InputError`.

    A failed proof is only a warning, since people reword transcripts and later releases add proofs.
    """
    if benchmark.source != "memtrial" or not read_manifest(benchmark.path).memtrial_version:
        benchmark.require_whole()
        return []
    try:
        findings = _prove_dataset(benchmark, personas_if_whole(benchmark.path)).findings
    except InputError as error:
        benchmark.require_whole()  # Damaged files are refused. Only an error from the proofs is a warning.
        return [f"The dataset does not pass `memtrial validate`, so its labels are unproved: {error}"]
    if not findings:
        return []
    first = findings[0]
    return [
        f"The dataset does not pass `memtrial validate`, so its labels may be wrong. Of {len(findings):,} "
        f"findings the first is: {first.subject} [{first.check}] {first.reason}"
    ]


def _persona_findings(persona: PersonaData, folder: Path, wording: Wording) -> Iterator[Finding]:
    blueprint = parse_record(
        Blueprint, persona.blueprint, f"{folder / BLUEPRINTS}, persona {persona.persona_id}"
    )
    checked = CheckedPersona(persona, blueprint, wording)
    store = checked.history.store
    for query in persona.queries:
        if faults := list(checked.faults_of_query(query)):
            yield from faults
            continue
        skill = SKILLS.get(query.skill or "")
        # If there is no worksheet to rework, a dynamic query has the skill of a lookup after a change.
        if query.skill and not (skill and query.type in (skill.type, "dynamic_updating")):
            reason = f"there is no skill {query.skill!r} of the type {query.type}"
            yield Finding(subject=query.id, check="skill", reason=reason)
        yield from prove(query, checked.history, wording)
        session = store.sessions[store.moment(query.session_id, 0).session]
        if session.turns[query.turn + 1].text != query.reference:
            yield Finding(subject=query.id, check="reference", reason="it is not the reply in the transcript")
    yield from checked.findings
