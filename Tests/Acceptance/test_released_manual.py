"""The examples of the released manual still run, once the changelog's steps are taken."""

import io
import subprocess
import tarfile

import pytest
import test_manual
from debug_build import PROJECT
from test_manual import environment  # noqa: F401

pytestmark = pytest.mark.full

RELEASE = "f8a28aa"
UPGRADES = {"Diagnostic.Rule.version2": "Diagnostic.Rule.all"}


def git(*words):
    return subprocess.run(["git", *words], cwd=PROJECT, capture_output=True, check=True).stdout


@pytest.mark.parametrize("name", [str(page.relative_to(PROJECT)) for page in test_manual.PAGES])
def test_examples_run(name, tmp_path, environment):  # noqa: F811
    if not git("ls-tree", RELEASE, name):
        pytest.skip("the release has no such page")
    with tarfile.open(fileobj=io.BytesIO(git("archive", RELEASE, "samples"))) as samples:
        samples.extractall(tmp_path)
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
