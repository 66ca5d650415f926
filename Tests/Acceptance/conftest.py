"""Runs the command named by ALERTSHOT."""

import json
import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def command():
    if not os.environ.get("ALERTSHOT"):
        pytest.fail("set ALERTSHOT to the path of the built command")
    return Path(os.environ["ALERTSHOT"]).resolve()


@pytest.fixture(scope="session")
def alertshot(command):
    def run(*arguments, status=0):
        result = subprocess.run([command, *arguments], capture_output=True, text=True, check=False)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout

    return run


@pytest.fixture(scope="session")
def schema(alertshot):
    return json.loads(alertshot("schema"))


@pytest.fixture(scope="session")
def mappings(schema):
    """The keys of each kind of mapping that a spec may hold."""

    def find(part):
        if isinstance(part, dict):
            if part.get("type") == "object" and "properties" in part:
                yield frozenset(part["properties"])
            part = list(part.values())
        if isinstance(part, list):
            for child in part:
                yield from find(child)

    return set(find(schema))
