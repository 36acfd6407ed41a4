"""A stored scenario: whether its pools fit, and how they serve."""

from typing import Any

from registry.calc.answer import Values, Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.question import Question, Sides
from registry.serving.answering import run_title
from registry.serving.scenarios.answering import (
    ScenarioAnswer,
    ScenarioRequest,
    ScenarioResult,
    answer_scenario,
)


def scenario(catalog: Catalog, request: ScenarioRequest, sheet: Worksheet) -> Sides[Any]:
    """A stored scenario: whether each pool fits, and how the deployment serves."""
    return answer_scenario(catalog, request, sheet)


def _title(resolved: Values) -> str:
    return f"{resolved['scenario']}: {run_title(resolved)}"


QUESTION = Question(
    scenario,
    ScenarioRequest,
    ScenarioResult,
    _title,
    probes=lambda touched: (),  # The impact asks every saved question.
    heading="bound",
    answer=ScenarioAnswer,
)
