"""The calculations of one registry: `Registry.calc`."""

import inspect
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Concatenate

from registry.calc.answer import Answer
from registry.calc.inputs.catalog import Catalog
from registry.calc.question import Arguments, Question
from registry.calc.questions import (
    compare,
    decode,
    derate,
    fit,
    layer,
    offload,
    plan,
    ratio,
    ridge,
    scenario,
    serve,
    shard,
)
from registry.runtime import Progress, no_progress

QUESTIONS: dict[str, Question[...]] = {}
"""Those of Calculator's methods, by name. Each is also a command, and is weighed by the impact."""


def _method(
    question: Question[Arguments],
) -> Callable[Concatenate["Calculator", Arguments], Answer]:
    """A method that takes the fields of the question's request."""

    def ask(self: "Calculator", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        request = question.request(*args, **kwargs)
        if not request.needs_registry:
            return question.ask(Catalog(None), request)
        with self._open_catalog() as catalog:
            return question.ask(catalog, request, self._progress)

    own = next(iter(inspect.signature(ask).parameters.values()))
    declared = inspect.signature(question.request).parameters.values()
    vars(ask)["__signature__"] = inspect.Signature([own, *declared], return_annotation=Answer)
    ask.__name__, ask.__doc__ = question.name, question.function.__doc__
    QUESTIONS[question.name] = question
    return ask


class Calculator:
    """Each method is the `registry calc` command of that name, and reads one snapshot."""

    def __init__(
        self,
        open_catalog: Callable[[], AbstractContextManager[Catalog]],
        progress: Progress = no_progress,
    ) -> None:
        self._open_catalog, self._progress = open_catalog, progress

    ratio = _method(ratio.QUESTION)
    derate = _method(derate.QUESTION)
    offload = _method(offload.QUESTION)
    ridge = _method(ridge.QUESTION)
    fit = _method(fit.QUESTION)
    shard = _method(shard.QUESTION)
    decode = _method(decode.QUESTION)
    layer = _method(layer.QUESTION)
    compare = _method(compare.QUESTION)
    serve = _method(serve.QUESTION)
    plan = _method(plan.QUESTION)
    scenario = _method(scenario.QUESTION)
