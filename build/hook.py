"""The hatchling build hook: wheels and sdists carry the browser runtime, so they need no Node."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RuntimeHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # By path, because the package cannot be imported before it is built.
        runpy.run_path(str(root / "build" / "ttt_site" / "vendor.py"))["refresh"]()
        if self.target_name == "wheel" and version != "editable":
            build_data["force_include"][str(root / "site")] = "ttt_site/site"
