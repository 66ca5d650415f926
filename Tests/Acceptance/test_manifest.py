"""What SwiftPM makes of Package.swift."""

import json
import subprocess
from pathlib import Path

from debug_build import PROJECT


def test_a_module_names_all_that_it_rests_on(tmp_path: Path) -> None:
    """Else a build after `git pull` keeps stale code."""
    words = ["swift", "package", "--scratch-path", str(tmp_path), "dump-package"]
    manifest = json.loads(subprocess.check_output(words, cwd=PROJECT))
    uses = {
        target["name"]: {dependency["target"][0] for dependency in target["dependencies"]}
        for target in manifest["targets"]
    }
    assert "AlertShotLayout" in uses["AlertShotRuns"]
    for name, named in uses.items():
        assert {below for other in named for below in uses[other]} <= named, name
