"""Runs a job on Dask, as one shard for each worker. Shards meet only in the run's folder.

Dask gives the shard of a lost worker to another, which replays its journals and goes on.
"""

from memtrial.cluster.command import run_on_cluster
from memtrial.cluster.connection import LOCAL, check_cluster, may_hold_credential
from memtrial.cluster.shards import Shard, Share

__all__ = ["LOCAL", "Shard", "Share", "check_cluster", "may_hold_credential", "run_on_cluster"]
