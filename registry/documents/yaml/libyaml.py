"""PyYAML's C parser and emitter, which not every build of it has."""

import yaml

from registry.errors import FaultError


def require_libyaml() -> None:
    if not hasattr(yaml, "CBaseLoader"):
        raise FaultError(
            "this PyYAML was built without libyaml",
            "run `pip install --force-reinstall --only-binary PyYAML PyYAML`",
        )
