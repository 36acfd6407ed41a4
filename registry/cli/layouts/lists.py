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

NOT_DISCLOSED = "not disclosed"

_QUERIES = {
    "chip": "select {} from chips order by name",
    "fabric": "select {} from fabrics order by name",
    "storage": "select {} from storage_classes order by name",
    "coefficient": "select {} from coefficients order by set_name, position",
    "model": "select {} from models order by name",
    "workload": "select {} from workloads order by name",
}
# For people, the columns that fit on a screen.
_BRIEF = {
    "chip": "name, provenance, tflops_peak, tflops_fp8, tflops_nvfp4, bw_peak_tb_s, memory_gib, "
    "intra_node_bw_gb_s, sm_count, measured_keys",
    "coefficient": "set_name, name, scope, value, units, method, revision",
    "model": "name, model_type, parameters, layers, hidden_size, num_heads, num_kv_heads, repo",
}


def print_list(registry: Reader, kind_name: str, output: Output) -> None:
    kind = kind_named(kind_name)
    if kind is PACKAGE:
        _print_packages([p for p in registry.list(kind.name) if isinstance(p, Package)], output)
        return
    columns = _BRIEF.get(kind.name, "*") if output.is_for_people else "*"
    with registry.stream(_QUERIES[kind.name].format(columns)) as rows:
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
        return f"{value}{' (d)' * (figure.status == 'derived')} [{number}]"

    rows = [
        [name, key.unit, *(figure_cell(package, name) for package in packages)]
        for name, key in FIGURES.keys.items()
        if any(name in package.figures for package in packages)
    ]
    names = (p.name + " (preliminary)" * bool(p.preliminary) for p in packages)
    print_rows(["figure", "unit", *names], rows, output)
    if cites:
        print_heading("Sources; (d) is derived from one", output)
        for cite, number in cites.items():
            print_line(f"[{number}] {cite}", output)
