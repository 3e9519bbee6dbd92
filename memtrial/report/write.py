"""Writes the HTML report on some datasets and runs."""

import re
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from memtrial import __version__
from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.writing import may_replace, require_own
from memtrial.report.boards import write_board
from memtrial.report.datasets import write_dataset
from memtrial.report.document import write_document
from memtrial.report.inputs import open_inputs
from memtrial.scoring.stages import CAUSES

# How the index block begins, in the reports of every release.
_SIGNATURE = re.compile(rb'<script type="application/json" data-block="index">\{"version":')


def report_path(folder: Path) -> Path:
    """Where `generate` and `score` leave their report: report.html, unless that is someone else's page."""
    names = chain(["report.html"], (f"report-{number}.html" for number in count(2)))
    return next(folder / name for name in names if may_replace(folder / name, _SIGNATURE))


def write_report(
    paths: str | Path | Iterable[str | Path], out: str | Path, *, notify: Notify = stay_quiet
) -> Path:
    """Write one self-contained HTML page about datasets, public benchmarks and scoring runs.

    The same inputs give the same bytes. Anything that the page lacks is noted on it, and passed to `notify`.
    `out` may be an earlier report, but no other file is replaced.
    """
    given = [Path(paths)] if isinstance(paths, str | Path) else [Path(path) for path in paths]
    if not given:
        raise InputError("give a dataset or a run to report on")
    out = Path(out)
    # This also keeps a typing mistake from replacing one of the inputs.
    if out.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{out}: a report's name must end in .html")
    require_own(out, "a report", _SIGNATURE)
    inputs = open_inputs(given)
    with write_document(out) as document:
        datasets = [write_dataset(document, dataset) for dataset in inputs.datasets]
        boards = [write_board(document, board) for board in inputs.boards]
        causes = {stage: cause._asdict() for stage, cause in CAUSES.items()}
        document.add(
            "index", {"version": __version__, "datasets": datasets, "boards": boards, "causes": causes}
        )
    for dataset in datasets:
        if dataset["cutShort"]:
            kept = len(dataset["personas"])
            notify(
                f"{dataset['name']} is large: the report has the transcripts of its first {kept} personas."
            )
    for board in boards:
        if board["whyNoDataset"]:
            notify(f"{board['name']} has no transcripts: {board['whyNoDataset']}. Give its path as well.")
        if board["apart"]:
            notify(f"{board['name']} has a leaderboard of its own: {'; '.join(board['apart'])}.")
    return out
