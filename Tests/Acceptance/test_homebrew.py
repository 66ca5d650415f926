"""What `make` asks of Homebrew and Swift on a Mac, with scripts standing in for both."""

import os
import re
import shutil
import subprocess

import pytest
from debug_build import PROJECT

PROGRAMS = {
    "uname": "echo Darwin",
    "brew": """case $1 in
        --prefix) echo "/brew/opt/$2" ;;
        list) [ "$3" = cairo ] ;;
        install) shift; echo "$@" >installed ;;
    esac""",
    "swift": 'mkdir -p .build/release; echo "$PKG_CONFIG_PATH $*" >built',
}


@pytest.fixture
def mac(tmp_path):
    shutil.copytree(PROJECT / ".ci", tmp_path / ".ci")
    for name in ("Makefile", "Package.swift", "Sources", "fonts"):
        (tmp_path / name).symlink_to(PROJECT / name)
    (tmp_path / "bin").mkdir()
    for name, script in PROGRAMS.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    return tmp_path


def make(mac):
    environment = {"PATH": f"{mac / 'bin'}:{os.defpath}"}
    return subprocess.run(
        ["make"], cwd=mac, env=environment, capture_output=True, text=True, check=False
    )


def test_the_missing_formulae_are_installed_and_icu_is_found(mac):
    assert make(mac).returncode == 0
    manifest = (PROJECT / "Package.swift").read_text()
    needed = set(re.findall(r'pkgConfig: "[^)]*brew: "([^"]+)"', manifest)) | {"pkgconf"}
    assert set((mac / "installed").read_text().split()) == needed - {"cairo"}
    built = "/brew/opt/icu4c/lib/pkgconfig build -c release --product alertshot\n"
    assert (mac / "built").read_text() == built


def test_without_homebrew_nothing_is_built(mac):
    (mac / "bin/brew").unlink()
    result = make(mac)
    assert result.returncode != 0
    assert "needs Homebrew" in result.stderr
    assert not (mac / "built").exists()
