"""Everything that can be asked of one revision."""

from __future__ import annotations

import builtins
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from registry.api.transactions import Transactions
from registry.arguments import integer, optional_text, text, texts
from registry.documents import (
    Chip,
    Coefficient,
    Entity,
    Fabric,
    Measurement,
    Model,
    Package,
    PriceList,
    StorageClass,
    Workload,
)
from registry.documents.folders import PathLike, Roots, as_paths
from registry.documents.kinds import kind_named
from registry.domain.resolution import Preference, Query, Resolution, preference
from registry.errors import ArgumentError, UsageError, did_you_mean
from registry.history import revisions, selection
from registry.phrases import Phrase, parameter
from registry.runtime import Progress

if TYPE_CHECKING:
    from registry.api.descriptions import Description
    from registry.audit import Findings
    from registry.calc.calculator import Calculator
    from registry.calc.inputs.catalog import Catalog
    from registry.calibration.results import Calibration, Curve, Refit
    from registry.domain.recipe import Where
    from registry.history.blame import Blame
    from registry.history.events import Event
    from registry.history.pins import Drift, Pin
    from registry.history.tags import Tag
    from registry.impact.tracking import Track
    from registry.serving.backtest import Backtest
    from registry.store.query import Row, RowStream
    from registry.store.snapshot import Snapshot

E = TypeVar("E", bound=Entity)


class Reader:
    """A registry at one revision, or at whichever is the latest. Each call sees one snapshot.

    Methods import what only they need, so that a command starts quickly.
    """

    def __init__(self, transactions: Transactions, progress: Progress) -> None:
        self._transactions = transactions
        self._database = transactions.database
        self._progress = progress

    @property
    def revision(self) -> int:
        with self._snapshot() as snapshot:
            return snapshot.revision

    @contextmanager
    def snapshot(self) -> Iterator[Reader]:
        """A Reader whose calls share one transaction, and whose `calc` reads each figure once."""
        with self._transactions.held() as held:
            yield Reader(held, self._progress)

    def chip(self, name: str) -> Chip:
        return self._get(Chip, name)

    def fabric(self, name: str) -> Fabric:
        return self._get(Fabric, name)

    def storage_class(self, name: str) -> StorageClass:
        return self._get(StorageClass, name)

    def package(self, name: str) -> Package:
        return self._get(Package, name)

    def model(self, name: str) -> Model:
        return self._get(Model, name)

    def workload(self, name: str) -> Workload:
        return self._get(Workload, name)

    def measurement(self, name: str) -> Measurement:
        return self._get(Measurement, name)

    def measurement_rows(self, name: str) -> builtins.list[Any]:
        """A measurement's rows in order, as instances of its type's class, such as `GemmRow`."""
        with self._snapshot() as snapshot:
            return snapshot.table_rows(snapshot.get(Measurement, text("name", name)))

    def prices(self, name: str) -> PriceList:
        return self._get(PriceList, name)

    def coefficients(
        self, name: str | None = None, *, hardware: str | None = None, sets: Sequence[str] = ()
    ) -> builtins.list[Coefficient]:
        """Entries in order of set and position. `hardware` keeps those whose scope admits it."""
        names = None if name is None else [text("name", name)]
        with self._snapshot() as snapshot:
            return snapshot.coefficients(
                names, optional_text("hardware", hardware), texts("sets", sets)
            )

    def list(self, kind: str) -> builtins.list[Entity]:
        """Every entity of a kind."""
        model = kind_named(text("kind", kind)).entity
        with self._snapshot() as snapshot:
            return snapshot.all(model)

    def show(self, name: str) -> builtins.list[Description]:
        """What `NAME` or `KIND/NAME` names: a chip and its package, or a coefficient's entries."""
        from registry.api.descriptions import describe

        with self._snapshot() as snapshot:
            return describe(snapshot, text("name", name))

    def sql(
        self, query: str, params: Mapping[str, Any] | None = None, *, timeout: float | None = None
    ) -> builtins.list[Row]:
        """The rows of one read-only statement, whose `:name` parameters `params` fills."""
        with self.stream(query, params, timeout=timeout) as rows:
            return [*rows]

    @contextmanager
    def stream(
        self, query: str, params: Mapping[str, Any] | None = None, *, timeout: float | None = None
    ) -> Iterator[RowStream]:
        """Run a query as `sql` does, and yield its rows without holding them all."""
        from registry.store.query import run_query

        with (
            self._transactions.for_query() as snapshot,
            run_query(snapshot, text("query", query), params or {}, timeout) as rows,
        ):
            yield rows

    def log(self, limit: int | None = None) -> builtins.list[revisions.Revision]:
        """Revisions, newest first."""
        with self._snapshot() as snapshot:
            return revisions.log(snapshot, None if limit is None else integer("limit", limit))

    def tags(self) -> builtins.list[Tag]:
        from registry.history.tags import list_tags

        with self._snapshot() as snapshot:
            return list_tags(snapshot)

    def history(
        self, name: str, *, hardware: str | None = None, set: str | None = None
    ) -> builtins.list[Event]:
        """An entity's events, oldest first, also once it is removed."""
        from registry.history.events import history

        with self._snapshot() as snapshot:
            return history(snapshot, *_entity(name, hardware, set))

    def blame(
        self, name: str, *, hardware: str | None = None, set: str | None = None
    ) -> builtins.list[Blame]:
        """For each key, the revision that last changed it."""
        from registry.history.blame import blame

        with self._snapshot() as snapshot:
            return blame(snapshot, *_entity(name, hardware, set))

    def resolve(
        self,
        name: str | None = None,
        *,
        sets: Sequence[str] = (),
        prefer: Preference = "last",
        **query: Any,
    ) -> builtins.list[Resolution]:
        """For each name, the coefficient that applies. The keywords are those of `Query`."""
        request = _request(name, query, sets)
        with self._snapshot() as snapshot:
            selection.check_request(snapshot, *request)
            return selection.select(snapshot, *request, preference(prefer))

    def pin(
        self,
        name: str | None = None,
        *,
        sets: Sequence[str] = (),
        prefer: Preference = "last",
        scenario: str | None = None,
        plan: str | None = None,
        **query: Any,
    ) -> Pin:
        """What `resolve` gives, with the part's figures, the evidence and a hash of the values.

        With `scenario` or `plan`, that saved question's answer and all that the answer read.
        """
        from registry.history.pins import pin

        name, asked, sets = _request(name, query, sets)
        named = {"scenario": scenario, "plan": plan}
        saved = {kind: text(kind, it) for kind, it in named.items() if it is not None}
        with self._snapshot() as snapshot:
            if not saved:
                return pin(snapshot, name, asked, sets, preference(prefer))
            if name or asked.stated() or len(saved) > 1:
                cause = "{kind} says what to pin; drop the rest of the query"
                raise UsageError(Phrase(cause, kind=parameter(next(iter(saved)))))
            from registry.impact.pins import pin_saved

            # The default must not replace a saved plan's own preference.
            chosen = None if plan and prefer == "last" else prefer
            return pin_saved(snapshot, saved | {"sets": [*sets], "prefer": chosen})

    def check_pin(self, lock: Pin | Mapping[str, Any]) -> builtins.list[Drift]:
        """What has changed since a pin was made, in this registry or another."""
        from registry.history import pins

        with self._snapshot() as snapshot:
            if not pins.is_of_a_saved_question(content := pins.content_of(lock)):
                return pins.check_pin(snapshot, content)
            from registry.impact.pins import check_saved_pin

            return check_saved_pin(snapshot, content)

    def track(self, *scenarios: str, since: int | str | None = None) -> builtins.list[Track]:
        """How saved plans and scenarios have moved, and why. By default, of all of them."""
        from registry.impact.tracking import track

        with self._snapshot() as snapshot:
            start = 0 if since is None else revisions.find_start(snapshot, since)
            return track(snapshot, texts("scenarios", scenarios), start)

    def audit(
        self,
        *roots: Roots,
        rules: Sequence[str] = (),
        since: int | str | None = None,
        add: bool = False,
        prune: bool = False,
        accepted: bool = False,
    ) -> Findings:
        """What should not be trusted yet; with roots, as it would be after ingesting them.

        With `since`, only the findings that were not there at that revision. With `accepted`,
        those that reviews accept instead.
        """
        from registry.api.auditing import layout_warnings
        from registry.api.preview import preview
        from registry.audit import run_audit, select_rules

        chosen = select_rules(texts("rules", rules))
        if roots and self._transactions.revision is not None:
            cause = "a folder is audited on top of the latest revision, not of {at} or a snapshot"
            raise UsageError(Phrase(cause))
        paths = as_paths(*roots) if roots else []
        states = (
            preview(self._database, paths, add, prune, self._progress)
            if paths
            else self._head_and_snapshot()
        )
        with states as (head, audited):
            base = None if since is None else head.at(revisions.find_revision(head, since))
            findings = run_audit(audited, chosen, base, layout_warnings(paths))
        if accepted:
            findings[:] = findings.accepted
        return findings

    @property
    def calc(self) -> Calculator:
        """The sizing calculations."""
        from registry.calc.calculator import Calculator

        return Calculator(self._catalog, self._progress)

    @overload
    def calibrate(self, *, check: Literal[True]) -> builtins.list[Refit]: ...

    @overload
    def calibrate(
        self,
        *measurements: str,
        into: PathLike,
        set: str,
        where: Where = None,
        hold_out: str | None = None,
        dry_run: bool = False,
        force: bool = False,
    ) -> Calibration: ...

    def calibrate(
        self,
        *measurements: str,
        into: PathLike | None = None,
        set: str | None = None,
        where: Where = None,
        hold_out: str | None = None,
        dry_run: bool = False,
        check: bool = False,
        force: bool = False,
    ) -> Calibration | builtins.list[Refit]:
        """Fit coefficients to measurements, and write them to a set in the catalog `into`.

        With `check` alone, fit again each coefficient that cites a measurement.
        """
        from registry.api import calibrations
        from registry.domain.recipe import Recipe

        with self._snapshot() as snapshot:
            if check:
                is_alone = not any((measurements, into, set, where, hold_out, force))
                return calibrations.check(snapshot, is_alone, self._progress)
            recipe = Recipe.of(where, hold_out, force)
            return calibrations.calibrate(
                snapshot, measurements, into, set, recipe, dry_run, self._progress
            )

    def backtest(
        self,
        *measurements: str,
        by: str | Sequence[str] | None = None,
        rows: bool = False,
        sets: Sequence[str] = (),
        prefer: Preference = "last",
        like: str | None = None,
    ) -> Backtest:
        """Score `calc.serve` against serving measurements, by default all of them."""
        from registry.serving.backtest import backtest

        names, by = texts("measurements", measurements), texts("by", by)
        like = optional_text("like", like)
        with self._catalog() as catalog:
            return backtest(catalog, names, by=by, rows=rows, sets=sets, prefer=prefer, like=like)

    def fits(self, measurement: str) -> builtins.list[Curve]:
        """Each curve that a measurement's rows give, with its points and their residuals."""
        from registry.api.calibrations import curves

        with self._snapshot() as snapshot:
            return curves(snapshot, snapshot.get(Measurement, text("measurement", measurement)))

    def export(
        self, folder: PathLike, *, canonical: bool = False, force: bool = False
    ) -> builtins.list[str]:
        """Write the catalog as it was ingested, or from the rows; return the paths written."""
        from registry.store.export import export

        with self._snapshot() as snapshot:
            return export(snapshot, Path(folder), canonical, force, self._progress)

    def report(self, folder: PathLike, *, force: bool = False) -> Path:
        """Write a static site; return its first page."""
        from registry.report import write_report

        with self._snapshot() as snapshot:
            return write_report(snapshot, Path(folder), force, self._progress)

    def _get(self, model: type[E], name: str) -> E:
        with self._snapshot() as snapshot:
            return snapshot.get(model, text("name", name))

    def _catalog(self) -> AbstractContextManager[Catalog]:
        return self._transactions.catalog()

    @contextmanager
    def _head_and_snapshot(self) -> Iterator[tuple[Snapshot, Snapshot]]:
        with self._snapshot() as snapshot:
            yield snapshot.at(snapshot.head), snapshot

    def _snapshot(self) -> AbstractContextManager[Snapshot]:
        return self._transactions.snapshot()


def _entity(name: str, hardware: str | None, set: str | None) -> tuple[str, str | None, str | None]:
    return text("name", name), optional_text("hardware", hardware), optional_text("set", set)


def _request(
    name: str | None, keywords: Mapping[str, Any], sets: Sequence[str]
) -> tuple[str | None, Query, list[str]]:
    """A value of the wrong type would match no scope, and look like an answer."""
    types = {field.name: field.type for field in fields(Query)}
    checked: dict[str, Any] = {}
    for keyword, value in keywords.items():
        if keyword not in types:
            hint = (
                did_you_mean(keyword, [*types, "sets", "prefer"])
                or f"; a query has {', '.join(types)}"
            )
            raise ArgumentError(f"no keyword {keyword!r}", hint.removeprefix("; "))
        if value is not None:
            checked[keyword] = (integer if types[keyword] == int | None else text)(keyword, value)
    return optional_text("name", name), Query(**checked), texts("sets", sets)
