"""What in a valid catalog should not be trusted yet."""

from registry.audit.finding import SEVERITIES, Finding, Findings
from registry.audit.rules import RULES, Rule, select_rules
from registry.audit.running import run_audit, why_lapsed

__all__ = [
    "RULES",
    "SEVERITIES",
    "Finding",
    "Findings",
    "Rule",
    "run_audit",
    "select_rules",
    "why_lapsed",
]
