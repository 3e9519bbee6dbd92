"""What `exact` gives to ways of filling the blanks that use no memory.

    python benchmarks/guessing.py DATASET...

docs/quality.md has the figures.
"""

import random
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean

import click

import memtrial
from memtrial.judges.blanks import is_right

SHUFFLES = 20


def exact(queries, fillings):
    return fmean(all(map(is_right, q.blanks, filled)) for q, filled in zip(queries, fillings, strict=True))


def by_skill(queries):
    skills = defaultdict(list)
    for query in queries:
        skills[query.skill].append(query)
    return dict(sorted(skills.items()))


def values_of(queries):
    return [blank.value for query in queries for blank in query.blanks]


def right(queries):
    return [values_of([query]) for query in queries]


def commonest(queries):
    """The skill's commonest value, in every blank."""
    guesses = {
        skill: Counter(values_of(own)).most_common(1)[0][0] for skill, own in by_skill(queries).items()
    }
    return [[guesses[query.skill]] * len(query.blanks) for query in queries]


def commonest_in_place(queries):
    """A better guess: the skill's commonest first value, then its commonest second value, and so on."""
    seen = defaultdict(Counter)
    for query in queries:
        for place, blank in enumerate(query.blanks):
            seen[query.skill, place][blank.value] += 1
    return [[seen[q.skill, place].most_common(1)[0][0] for place in range(len(q.blanks))] for q in queries]


def shuffled(queries, seed):
    """The skill's right values, dealt out at random among its blanks."""
    shuffler = random.Random(seed)
    decks = {skill: values_of(own) for skill, own in by_skill(queries).items()}
    for deck in decks.values():
        shuffler.shuffle(deck)
    return [[decks[query.skill].pop() for _ in query.blanks] for query in queries]


def listed(queries, separator):
    """The right value first, and four others."""
    values = list(dict.fromkeys(values_of(queries)))
    chooser = random.Random(0)

    def with_others(value):
        return separator.join([value, *[other for other in chooser.sample(values, 5) if other != value][:4]])

    return [[with_others(blank.value) for blank in query.blanks] for query in queries]


def figures(queries):
    return {
        "right": exact(queries, right(queries)),
        "commonest": exact(queries, commonest(queries)),
        "commonest in place": exact(queries, commonest_in_place(queries)),
        "shuffled": fmean(exact(queries, shuffled(queries, seed)) for seed in range(SHUFFLES)),
        "listed": max(
            exact(queries, listed(queries, each)) for each in (", ", " or ", "; ", " / ", "\n", " ")
        ),
        "unknown": exact(queries, [["unknown"] * len(query.blanks) for query in queries]),
    }


def queries_of(data):
    return [query for persona in memtrial.read_personas(data) for query in persona.queries]


@click.command()
@click.argument("datasets", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def main(datasets):
    for data in datasets:
        queries = queries_of(data)
        found = ", ".join(f"{name} {score:.3f}" for name, score in figures(queries).items())
        click.echo(f"{data}, {len(queries)} queries: {found}")
        for guess in (commonest, commonest_in_place):
            skills = ", ".join(
                f"{name} {exact(own, guess(own)):.2f}" for name, own in by_skill(queries).items()
            )
            click.echo(f"  {guess.__name__}: {skills}")


if __name__ == "__main__":
    main()
