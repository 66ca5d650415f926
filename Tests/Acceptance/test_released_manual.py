"""The examples of the released manual still run, once the changelog's steps are taken."""

import io
import subprocess
import tarfile

import pytest
import test_manual
from debug_build import PROJECT
from test_manual import environment  # noqa: F401

RELEASE = "f8a28aa"
UPGRADES = {"Diagnostic.Rule.version2": "Diagnostic.Rule.all"}


def git(*words):
    return subprocess.run(["git", *words], cwd=PROJECT, capture_output=True, check=True).stdout


LISTED = git("ls-tree", "--name-only", RELEASE, "README.md", "docs/").decode().split()


@pytest.mark.parametrize("name", [name for name in LISTED if name.endswith(".md")])
def test_examples_run(name, tmp_path, environment):  # noqa: F811
    tarfile.open(fileobj=io.BytesIO(git("archive", RELEASE, "samples"))).extractall(tmp_path)
    (tmp_path / "fonts").symlink_to(PROJECT / "fonts")
    text = git("show", f"{RELEASE}:{name}").decode()
    for old, new in UPGRADES.items():
        assert f"`{old}`" in (PROJECT / "CHANGELOG.md").read_text()
        text = text.replace(old, new)
    page = tmp_path / "page.md"
    page.write_text(text)
    test_manual.test_specs_and_commands_run(page, tmp_path, environment)
    if "```swift" in text:
        test_manual.test_swift_compiles(page, tmp_path)
