"""What `list` prints: a kind's view, or for packages the generations side by side."""

from collections.abc import Sequence
from typing import Any

from registry.api.reader import Reader
from registry.cli.render import Output, print_heading, print_line, print_rows
from registry.cli.text import cell
from registry.documents import Package
from registry.documents.kinds import PACKAGE, kind_named
from registry.documents.kinds.package import FIGURES
from registry.domain.figures import stated_figures
from registry.store.kinds import stored

NOT_DISCLOSED = "not disclosed"


def print_list(registry: Reader, kind_name: str, output: Output) -> None:
    kind = kind_named(kind_name)
    if kind is PACKAGE:
        _print_packages([p for p in registry.list(kind.name) if isinstance(p, Package)], output)
        return
    with registry.stream(stored(kind).listing(brief=output.is_for_people)) as rows:
        print_rows(rows.columns, rows.values, output)


def _print_packages(packages: Sequence[Package], output: Output) -> None:
    if output.is_for_people:
        _print_side_by_side(packages, output)
    elif output is Output.json:
        rows: Any = (
            [p.name, p.title, bool(p.preliminary), [*map(vars, stated_figures(p))], p.revision]
            for p in packages
        )
        print_rows(["name", "title", "preliminary", "figures", "revision"], rows, output)
    else:
        rows = (
            [p.name, bool(p.preliminary), *vars(figure).values()]
            for p in packages
            for figure in stated_figures(p)
        )
        columns = ["name", "preliminary", "key", "value", "unit", "provenance", "cite", "note"]
        print_rows(columns, rows, output)


def _print_side_by_side(packages: Sequence[Package], output: Output) -> None:
    cites: dict[str, int] = {}

    def figure_cell(package: Package, key: str) -> str:
        figure = package.figures.get(key)
        if figure is None:
            return ""
        number = cites.setdefault(package.sources[figure.source].cite, len(cites) + 1)
        value = NOT_DISCLOSED if figure.value is None else cell(figure.value)
        return f"{value} (d) [{number}]" if figure.status == "derived" else f"{value} [{number}]"

    rows = [
        [name, key.unit, *(figure_cell(package, name) for package in packages)]
        for name, key in FIGURES.keys.items()
        if any(name in package.figures for package in packages)
    ]
    names = (f"{p.name} (preliminary)" if p.preliminary else p.name for p in packages)
    print_rows(["figure", "unit", *names], rows, output)
    if cites:
        print_heading("Sources; (d) is derived from one", output)
        for cite, number in cites.items():
            print_line(f"[{number}] {cite}", output)
