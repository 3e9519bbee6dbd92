"""How often a 95% interval covers the truth, two equal systems are called different, and a gap is found.

    python benchmarks/intervals.py [--runs 2000]

Each system has its own good and bad personas and projects, with standard deviations of 0.4 and 0.7 in log
odds, and scores about 0.6. docs/quality.md has the figures.
"""

from typing import NamedTuple

import click
import numpy as np

from memtrial.judges.statistics import detectable_gap, mean_interval, paired_difference
from memtrial.scoring.pairing import ProjectKey, find_clusters

# Standard deviations in log odds. Each system has its own good and bad personas and projects.
PERSONA_SPREAD, PROJECT_SPREAD, QUERY_SPREAD = 0.4, 0.7, 1.0
# Personas, the projects of each, and the mean number of queries in a project.
SHAPES = ((1, 1, 60), (1, 3, 20), (1, 5, 20), (1, 11, 11), (2, 11, 11), (3, 3, 20), (5, 3, 20), (20, 3, 10))


class Rates(NamedTuple):
    covered: float
    called_different: float


class Trial(NamedTuple):
    unit: str
    clustered: Rates
    by_query: Rates
    """With every query taken as independent."""
    covered_for_anyone: float
    """Of the mean over all personas and projects, which intervals over a smaller unit do not claim."""


def chance(log_odds):
    return 1 / (1 + np.exp(-log_odds))


def expected(log_odds, *spreads):
    """The mean score, over effects that are yet to be drawn."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(20)
    return (chance(np.add.outer(log_odds, nodes * np.hypot.reduce(spreads))) @ weights).mean() / weights.sum()


def simulate(personas, projects, queries, *, runs, log_odds=0.5, seed=0):
    random = np.random.default_rng(seed)
    for_anyone = expected(log_odds, PERSONA_SPREAD, PROJECT_SPREAD, QUERY_SPREAD)
    outcomes = []
    for _ in range(runs):
        sizes = random.integers(queries // 3, 2 * queries - queries // 3 + 1, personas * projects)
        project = np.repeat(np.arange(personas * projects), sizes)
        persona = project // projects
        resampling, clusters = find_clusters(list(map(ProjectKey, persona.tolist(), project.tolist())))
        of_persona = random.normal(0, PERSONA_SPREAD, (2, personas))[:, persona]
        of_project = random.normal(0, PROJECT_SPREAD, (2, personas * projects))[:, project]
        # What is not resampled is held fixed: the truth is theirs, and equal systems are equal on them.
        truth = for_anyone
        if resampling.unit != "persona":
            of_persona[1] = of_persona[0]
            truth = expected(log_odds + of_persona[0], PROJECT_SPREAD, QUERY_SPREAD)
        if resampling.unit == "query":
            of_project[1] = of_project[0]
            truth = expected(log_odds + of_persona[0] + of_project[0], QUERY_SPREAD)
        ease = log_odds + of_persona + of_project + random.normal(0, QUERY_SPREAD, len(project))
        first, second = (random.random(ease.shape) < chance(ease)).astype(float).tolist()
        outcome = []
        for numbers in (clusters, range(len(first))):
            low, high = mean_interval(first, numbers)
            outcome += [low <= truth <= high, paired_difference(first, second, numbers).distinguishable]
        low, high = mean_interval(first, clusters)
        outcomes.append([*outcome, low <= for_anyone <= high])
    rates = np.mean(outcomes, axis=0).tolist()
    return Trial(resampling.unit, Rates(*rates[:2]), Rates(*rates[2:4]), rates[4])


def power(personas, projects, queries, *, runs, log_odds=0.5, seed=0):
    """The gap that a run says it could detect, and how often it detects two systems that far apart."""
    random, spreads = np.random.default_rng(seed), (PERSONA_SPREAD, PROJECT_SPREAD, QUERY_SPREAD)

    def run(lead):
        sizes = random.integers(queries // 3, 2 * queries - queries // 3 + 1, personas * projects)
        project = np.repeat(np.arange(personas * projects), sizes)
        persona = project // projects
        resampling, clusters = find_clusters(list(map(ProjectKey, persona.tolist(), project.tolist())))
        of_persona = random.normal(0, PERSONA_SPREAD, (1 + (resampling.unit == "persona"), personas))
        of_project = random.normal(0, PROJECT_SPREAD, (1 + (resampling.unit != "query"), personas * projects))
        ease = of_persona[:, persona] + of_project[:, project] + random.normal(0, QUERY_SPREAD, len(project))
        ease = ease + log_odds + np.array([[lead], [-lead]])
        return (random.random(ease.shape) < chance(ease)).astype(float).tolist(), clusters

    stated = np.median([detectable_gap(*run(0)) for _ in range(runs // 10)])
    leads = np.linspace(0, 5, 200)
    gaps = [expected(log_odds + each, *spreads) - expected(log_odds - each, *spreads) for each in leads]
    trials = (run(np.interp(stated, gaps, leads)) for _ in range(runs))
    return stated, np.mean(
        [paired_difference(*scores, clusters).distinguishable for scores, clusters in trials]
    )


@click.command()
@click.option("--runs", default=2000, help="Simulated runs of each shape.")
@click.option("--log-odds", default=0.5, help="Of a right answer. 0.5 is a score of 0.6, and 2.8 one of 0.9.")
def main(runs, log_odds):
    click.echo(
        "| Personas | Projects each | Unit | Covered | Called different | By query | For any persona |"
        " Smallest gap | Detected |"
    )
    click.echo("|---" * 9 + "|")
    for personas, projects, queries in SHAPES:
        unit, ours, naive, anyone = simulate(personas, projects, queries, runs=runs, log_odds=log_odds)
        gap, found = power(personas, projects, queries, runs=runs, log_odds=log_odds)
        click.echo(
            f"| {personas} | {projects} | {unit} | {ours.covered:.1%} | {ours.called_different:.1%} "
            f"| {naive.covered:.0%}, {naive.called_different:.0%} | {anyone:.0%} | {gap:.2f} | {found:.0%} |"
        )


if __name__ == "__main__":
    main()
