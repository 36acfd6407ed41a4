"""The one check of whether a measured row can be true. `import`, `audit` and `calibrate` share it.

Physics or a row's own figures can rule it out. A prediction can only make it suspect.
"""

from registry.serving.plausibility.check import Plausibility
from registry.serving.plausibility.objection import Objection
from registry.serving.plausibility.sweeps import verdicts

__all__ = ["Objection", "Plausibility", "verdicts"]
