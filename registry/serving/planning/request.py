"""The options of `calc plan`, and the saved plans that hold them."""

import os
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Any

from registry.arguments import PATH, count
from registry.calc import options
from registry.calc.answer import Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.request import MODEL, NAME, NAMES, SWITCH, Parameter, Request, number, one_of
from registry.documents.kinds.measurement_rows import PERCENTILES
from registry.documents.kinds.plan import OPTIONS, SavedPlan
from registry.errors import UsageError
from registry.phrases import Phrase
from registry.serving.planning.saving import is_plan_name
from registry.serving.request import ServingOptions

LIMITS, CHOICE, SAVING, SHOWING = "Limits", "What to choose from", "Saved plans", "What to print"
_MILLISECONDS = number(1e-3, 1e9)
_MODES = ("auto", "never", "always")
_LENGTHS = ("input", "output", "input_stdev", "output_stdev")
_REPLACES = {
    "rate": ("concurrency",),
    "concurrency": ("rate", "burstiness"),
    "dtype": ("quantization",),
    "quantization": ("dtype",),
    "workload": _LENGTHS,
    "input": ("workload",),
    "output": ("workload",),
}
"""An option that is given with a saved plan takes the place of these keys too."""


@dataclass(frozen=True, kw_only=True)
class LimitOptions:
    tpot_ms: Annotated[
        float | None,
        Parameter("The limit on the time per output token. Required.", _MILLISECONDS, group=LIMITS),
    ] = None
    ttft_ms: Annotated[
        float | None,
        Parameter("The limit on the time to the first token.", _MILLISECONDS, group=LIMITS),
    ] = None
    percentile: Annotated[
        int | None,
        Parameter(
            "The limits are on this percentile. Default: on the means.",
            count(99),
            "50|90|99",
            LIMITS,
        ),
    ] = None


@dataclass(frozen=True)
class PlanRequest(ServingOptions, LimitOptions):
    model: Annotated[options.ModelReference | None, Parameter(f"{options.MODEL_HELP}.", MODEL)] = (
        None
    )
    _: KW_ONLY
    parts: Annotated[
        Sequence[str], Parameter("Only this part. Repeat it for more.", NAMES, "PART", CHOICE)
    ] = ()
    prices: Annotated[
        str | None, Parameter("Rank by the cost per hour in this price list.", NAME, group=CHOICE)
    ] = None
    disaggregate: Annotated[
        str | None,
        Parameter(
            "Whether plans have a prefill pool. Default: auto, which ranks both kinds.",
            one_of(_MODES),
            "|".join(_MODES),
            CHOICE,
        ),
    ] = None
    saved: Annotated[
        str | None,
        Parameter("Answer this saved plan. Other options override its keys.", NAME, "NAME", SAVING),
    ] = None
    save: Annotated[
        str | None, Parameter("Write the question as plans/NAME.yaml.", NAME, "NAME", SAVING)
    ] = None
    into: Annotated[
        str | os.PathLike[str] | None,
        Parameter("The catalog to write it to.", PATH, "CATALOG", SAVING),
    ] = None
    force: Annotated[bool, Parameter("Replace a plan of that name.", SWITCH, group=SAVING)] = False
    launch: Annotated[
        bool, Parameter("The commands that start and test the first plan.", SWITCH, group=SHOWING)
    ] = False
    details: Annotated[
        bool, Parameter("Every plan and note, and what they rest on.", SWITCH, group=SHOWING)
    ] = False

    def __post_init__(self) -> None:
        Request.__post_init__(self)
        if self.percentile not in (None, *PERCENTILES):
            raise UsageError(
                Phrase("{percentile} must be 50, 90 or 99, not {n}", n=self.percentile)
            )
        if bool(self.save) != bool(self.into):
            raise UsageError(Phrase("give {save} and {into} together"))
        if self.save and not is_plan_name(self.save):
            raise UsageError(
                Phrase("{save} must be the name of one visible file, not {it}", it=repr(self.save))
            )
        if self.force and not self.save:
            raise UsageError(Phrase("{force} has nothing to replace without {save}"))
        if self.saved:  # The rest is checked with its keys.
            return
        if self.model is None:
            raise UsageError(Phrase("give a model, or a plan's name as {saved}"))
        if not self.tpot_ms:
            raise UsageError(Phrase("give the limit on the time per output token, as {tpot_ms}"))
        super().__post_init__()
        if self.rate and self.concurrency:
            raise UsageError(Phrase("give the load as {rate} or as {concurrency}, and not as both"))

    @property
    def question(self) -> dict[str, Any]:
        """What a saved plan keeps of it."""
        asked = {name: getattr(self, name) for name in OPTIONS}
        return {name: value for name, value in asked.items() if value not in (None, ())}

    def completed(self, catalog: Catalog, sheet: Worksheet) -> "PlanRequest":
        """The question alone, with the keys of the saved plan that it names."""
        if not self.saved:
            return self
        saved, given = catalog.get(SavedPlan, self.saved), self.question
        replaced = {name for option in given for name in _REPLACES.get(option, ())}
        kept = {name: value for name, value in saved.options.items() if name not in replaced}
        kept |= {name: round(kept[name]) for name in ("input", "output") if name in kept}
        sheet.note(f"The question is from {saved.file}, revision {saved.revision}.")
        return PlanRequest(**kept | given)
