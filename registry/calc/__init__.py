"""Sizing calculations. What this module exports is pure: it needs no database.

`formulas` holds the maths, `inputs` reads figures with their provenance, and `questions` joins
the two for each calculation. `Registry.calc` is the way to ask for an answer.
"""

from registry.calc.answer import Answer, Input
from registry.calc.formulas.shard import ShardError, TensorShardSpec

__all__ = ["Answer", "Input", "ShardError", "TensorShardSpec"]
