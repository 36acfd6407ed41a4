"""Where the migrations and the starter catalog are: in the wheel, or beside the package."""

from pathlib import Path


def bundled(folder: str) -> Path:
    package = Path(__file__).parent
    installed = package / "_bundled" / folder
    return installed if installed.is_dir() else package.parent / folder
