"""What SwiftPM makes of Package.swift."""

import json
import subprocess

import pytest
from debug_build import PROJECT


@pytest.fixture(scope="module")
def uses(tmp_path_factory):
    """The targets that each target names."""
    scratch = tmp_path_factory.mktemp("manifest")
    words = ["swift", "package", "--scratch-path", str(scratch), "dump-package"]
    manifest = json.loads(subprocess.check_output(words, cwd=PROJECT))
    return {
        target["name"]: {dependency["target"][0] for dependency in target["dependencies"]}
        for target in manifest["targets"]
    }


def test_a_module_names_all_that_it_rests_on(uses):
    """Else a build after `git pull` keeps stale code."""
    assert "AlertShotLayout" in uses["AlertShotCommand"]
    for name, named in uses.items():
        assert {below for other in named for below in uses[other]} <= named, name


@pytest.mark.parametrize(
    ("target", "later"),
    [
        ("Model", "Documents Strings Text Codecs"),
        ("SpecFormat", "Layout"),
        ("Scan", "Layout"),
        ("Layout", "Lint Paint Codecs Scan"),
        ("Lint", "Paint"),
        ("Paint", "Lint Scan"),
        ("Cairo", "Model"),
    ],
)
def test_imports_run_with_the_data(uses, target, later):
    names = {"AlertShot" + name for name in later.split()}
    assert names <= set(uses)
    assert not names & uses["AlertShot" + target]
