"""What `import memtrial` offers. Type checkers import this file, and `__init__` reads its import lines."""

from memtrial.blueprints.scenarios.advice import check_scenario
from memtrial.blueprints.scenarios.drafting import draft_scenario
from memtrial.blueprints.scenarios.library import list_scenarios, scenario_text
from memtrial.errors import InputError, MemtrialError, ModelError
from memtrial.exporting import export
from memtrial.generator.run import generate, plan
from memtrial.generator.settings import GenerationSettings
from memtrial.generator.setup.estimate import Estimate, estimate
from memtrial.generator.setup.folder import Generated
from memtrial.generator.validation import validate
from memtrial.logs.scenario import draft_scenario_from_logs
from memtrial.models.settings import RoleSettings
from memtrial.output.benchmark import open_benchmark
from memtrial.output.dataset import read_manifest, read_personas
from memtrial.output.exporters.readable import show
from memtrial.output.worksheets import Worksheet, worksheets_as_of
from memtrial.records import Case, Memory, Query, Session, Turn, Validation
from memtrial.report.table import table
from memtrial.report.write import write_report
from memtrial.rewards import Episode, episodes, grade, grade_context, read_episodes
from memtrial.scoring.agreement import judge_agreement
from memtrial.scoring.compare import compare
from memtrial.scoring.config_file import read_score_config
from memtrial.scoring.estimate import ScoreEstimate, estimate_score
from memtrial.scoring.explain import explain
from memtrial.scoring.folder import Run, read_run
from memtrial.scoring.grid import score_grid
from memtrial.scoring.judge_check import check_judge
from memtrial.scoring.own_metrics import Retrieved, metric
from memtrial.scoring.run import score
from memtrial.scoring.settings import ScoreSettings
from memtrial.scoring.system_check import check_system
from memtrial.stats.run import dataset_stats, log_stats
from memtrial.systems.adapters.mastra import install_mastra
from memtrial.systems.listing import list_systems
from memtrial.systems.protocol import Item, MemorySystem, Reply, Tokens

__all__ = [
    "Case",
    "Episode",
    "Estimate",
    "Generated",
    "GenerationSettings",
    "InputError",
    "Item",
    "Memory",
    "MemorySystem",
    "MemtrialError",
    "ModelError",
    "Query",
    "Reply",
    "Retrieved",
    "RoleSettings",
    "Run",
    "ScoreEstimate",
    "ScoreSettings",
    "Session",
    "Tokens",
    "Turn",
    "Validation",
    "Worksheet",
    "check_judge",
    "check_scenario",
    "check_system",
    "compare",
    "dataset_stats",
    "draft_scenario",
    "draft_scenario_from_logs",
    "episodes",
    "estimate",
    "estimate_score",
    "explain",
    "export",
    "generate",
    "grade",
    "grade_context",
    "install_mastra",
    "judge_agreement",
    "list_scenarios",
    "list_systems",
    "log_stats",
    "metric",
    "open_benchmark",
    "plan",
    "read_episodes",
    "read_manifest",
    "read_personas",
    "read_run",
    "read_score_config",
    "scenario_text",
    "score",
    "score_grid",
    "show",
    "table",
    "validate",
    "worksheets_as_of",
    "write_report",
]
