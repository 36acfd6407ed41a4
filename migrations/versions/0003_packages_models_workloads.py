"""Packages, models and workloads."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0003"
down_revision = "0002"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    create_packages()
    create_models()
    create_workloads()


def create_packages() -> None:
    ddl.create_versions(
        "package_versions",
        *map(ddl.text, ("name", "title")),
        ddl.boolean("preliminary", nullable=True),
        *map(ddl.text, ("sources", "figures")),
        indexed=["name"],
    )
    ddl.create_versions(
        "package_figure_versions",
        *map(ddl.text, ("package", "key")),
        ddl.number("value", nullable=True),
        ddl.text("text_value", nullable=True),
        ddl.text("unit", nullable=True),
        ddl.text("status"),
        ddl.boolean("preliminary", nullable=True),
        *map(ddl.text, ("source", "cite")),
        ddl.text("note", nullable=True),
        checks={
            **ddl.positive("value"),
            "status": ddl.one_of("status", "vendor_spec derived undisclosed"),
            "undisclosed": "(status = 'undisclosed') = (value IS NULL AND text_value IS NULL)",
            "derived": "status <> 'derived' OR note IS NOT NULL",
        },
        indexed=["package"],
    )


def create_models() -> None:
    optional = ("retrieved", "licence_id", "licence_evidence", "config_sha256")
    ddl.create_versions(
        "model_versions",
        *map(ddl.text, ("name", "provider", "repo", "source_revision")),
        *(ddl.text(name, nullable=True) for name in (*optional, "config_json", "graph_digest")),
        checks={"config": "config_json IS NOT NULL OR config_sha256 IS NOT NULL"},
        indexed=["name"],
    )
    sizes = ("parameters", "layers", "hidden_size", "num_heads", "num_kv_heads", "head_dim")
    ddl.create_versions(
        "model_sizes",
        ddl.text("name"),
        ddl.text("model_type", nullable=True),
        *(ddl.integer(name, nullable=True) for name in (*sizes, "vocab_size")),
        indexed=["name"],
    )


def create_workloads() -> None:
    counts = ["prefix_tokens"] + [
        f"{side}_tokens{statistic}"
        for side in ("prompt", "output")
        for statistic in ("", "_stdev", "_min", "_max")
    ]
    texts = ("category", "thinking", "acceptance", "replay")
    ddl.create_versions(
        "workload_versions",
        ddl.text("name"),
        *(ddl.integer(name, nullable=True) for name in counts),
        *(ddl.text(name, nullable=True) for name in texts),
        checks={
            **ddl.positive(*counts),
            "thinking": ddl.one_of("thinking", "on off"),
            "prefix": "prefix_tokens <= prompt_tokens",
            "form": "(replay IS NULL) = (prompt_tokens IS NOT NULL AND output_tokens IS NOT NULL)",
        },
        indexed=["name"],
    )
