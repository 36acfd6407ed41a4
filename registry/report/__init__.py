"""A static site of one revision. Its templates and plots need the `report` extra."""

from importlib.util import find_spec
from pathlib import Path

from registry.errors import FaultError
from registry.report.folder import check_site_folder, write_site
from registry.runtime import Progress
from registry.store.snapshot import Snapshot


def write_report(snapshot: Snapshot, folder: Path, force: bool, progress: Progress) -> Path:
    """Write the site, and return its first page. Every refusal comes before the first write."""
    if not all(map(find_spec, ("jinja2", "matplotlib"))):
        advice = 'install the report extra (in a checkout: pip install ".[report]")'
        raise FaultError(f"a report needs Jinja2 and matplotlib; {advice}")
    from registry.report.site import build_site

    check_site_folder(folder, force)
    write_site(folder, build_site(snapshot, progress))
    return folder / "index.html"
