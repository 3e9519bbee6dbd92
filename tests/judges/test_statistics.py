import pytest

from benchmarks.intervals import simulate
from memtrial.judges.statistics import cohens_kappa, mean_interval, paired_difference


def right(count, of):
    return [1.0] * count + [0.0] * (of - count)


def test_for_independent_queries_the_interval_is_close_to_the_normal_one():
    assert mean_interval(right(200, 400), range(400)) == pytest.approx((0.451, 0.549), abs=0.001)


def test_queries_that_move_together_count_as_one():
    values = [0.1, 0.3, 0.2, 0.6, 0.3]
    gap = paired_difference(values * 20, [0] * 100, [*range(5)] * 20)
    # Student's t for five values: 2.776 standard errors.
    assert gap.interval == pytest.approx((0.3 - 0.2323, 0.3 + 0.2323), abs=1e-4)


def test_a_perfect_score_on_few_queries_is_not_certain():
    assert mean_interval([3] * 10, range(10), top=3) == (pytest.approx(3 * 0.7225, abs=1e-3), 3)


def test_one_cluster_says_nothing():
    assert mean_interval(right(20, 40), [7] * 40) == (0, 1)
    gap = paired_difference(right(40, 40), right(0, 40), [7] * 40)
    assert (gap.interval, gap.distinguishable) == ((-1, 1), False)


@pytest.mark.parametrize("other", [right(73, 96), right(73, 96)[::-1]])
def test_noise_is_not_ranked(other):
    gap = paired_difference(right(70, 96), other, range(96))
    assert gap.difference == pytest.approx(-3 / 96)
    assert not gap.distinguishable


def test_a_gap_is_real_if_it_is_spread_over_the_clusters():
    first, second = right(70, 96), right(55, 96)
    assert paired_difference(first, second, [n % 6 for n in range(96)]).distinguishable
    assert not paired_difference(first, second, [n // 16 for n in range(96)]).distinguishable


def test_three_wins_in_three_prove_nothing():
    assert not paired_difference(right(3, 3), right(0, 3), range(3)).distinguishable


@pytest.mark.parametrize(("personas", "projects", "unit"), [(1, 4, "project"), (6, 2, "persona")])
@pytest.mark.slow
def test_simulated_intervals_cover_and_equal_systems_are_seldom_told_apart(personas, projects, unit):
    trial = simulate(personas, projects, 20, runs=400)
    assert trial.unit == unit
    assert 0.925 <= trial.clustered.covered <= 0.99 and 0.01 <= trial.clustered.called_different <= 0.075
    assert trial.by_query.covered < 0.9 and trial.by_query.called_different > 0.1


def test_kappa():
    assert cohens_kappa([(1, 1)] * 20 + [(1, 0)] * 5 + [(0, 1)] * 10 + [(0, 0)] * 15) == pytest.approx(0.4)
    assert cohens_kappa([(3, 3)] * 4) is None
