"""A single figure of a chip or fabric may be labelled derived."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0011"
down_revision = "0010"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade

CHIP_RATES = (
    "tflops_peak tflops_fp8 tflops_nvfp4 bw_peak_tb_s intra_node_bw_gb_s intra_rack_bw_gb_s"
)
CHIP_SIZES = "memory_gib sm_count gpus_per_node gpus_per_rack compute_capability"


def upgrade() -> None:
    sizes = {
        label: f"{condition} OR substr({label}, 1, 9) = 'measured:'"
        for label, condition in label_checks(CHIP_SIZES).items()
    }
    ddl.replace_checks("chip_versions", label_checks(CHIP_RATES) | sizes)
    ddl.replace_checks("fabric_versions", label_checks("inter_node_bw_gb_s rdma"))


def label_checks(figures: str) -> dict[str, str]:
    labels = (f"{figure}_label" for figure in figures.split())
    return {label: ddl.one_of(label, "datasheet published derived") for label in labels}
