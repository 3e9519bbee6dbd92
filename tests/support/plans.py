"""Plans, as the plain data that a user sees in plan.yaml."""

import yaml

from memtrial import GenerationSettings, plan


def read_yaml(path):
    # The C loader reads a long plan several times as fast.
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def planned(projects, **settings):
    """Each persona's blueprint."""
    chosen = GenerationSettings(projects=projects, **{"model": "scripted", "sessions": 6} | settings)
    return read_yaml(plan("plan", chosen, overwrite=True))["blueprints"]
