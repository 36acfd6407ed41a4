"""The closed vocabularies. The migrations repeat most as CHECK constraints."""

PROVENANCES = ("vendor_spec", "derived")
FIGURE_LABELS = ("datasheet", "published", "derived")
MEASURED_LABEL = "measured:"
FIGURE_STATUSES = ("vendor_spec", "derived", "undisclosed")

UNITS = (
    "dimensionless",
    "us_per_layer",
    "us_per_request",
    "us_per_step",
    "us_per_hop",
    "us_per_load",
    "us_per_transfer",
    "us_per_token",
    "bytes_per_us",
    "bytes_per_rank",
    "bytes_per_token",
    "tokens",
    "sm_count",
)

FITTABLE_METHODS = ("measured", "calibrated")
EVIDENCED_METHODS = (*FITTABLE_METHODS, "literature", "vendor_spec")
METHODS = (*EVIDENCED_METHODS, "transferred", "roofline", "copied", "assumed", "not_charged")

SOURCE_KINDS = ("discussion", "publication", "datasheet", "model", "vendor_doc", "measured_case")
SOURCE_ROLES = ("primary", "supporting", "upper_bound")

DTYPES = ("bf16", "fp8", "nvfp4")
QUANTIZATIONS = ("fp8", "nvfp4", "mxfp4", "int4")
PREFERENCES = ("last", "evidence")


def measured_mark(provenance: object) -> str:
    """What follows a figure in any text, if a device reported it."""
    return f" ({provenance})" if str(provenance).startswith(MEASURED_LABEL) else ""
