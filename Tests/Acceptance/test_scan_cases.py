"""The small apps of the shared folder, each of which has one way to be misread."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("kind", ["reading", "rules"])
def test_each_case_is_drawn_and_reported_as_it_expects(command, kind):
    if not os.environ.get("ALERTSHOT_CONFORMANCE_DIR"):
        pytest.skip("set ALERTSHOT_CONFORMANCE_DIR to the shared folder")
    folder = Path(os.environ["ALERTSHOT_CONFORMANCE_DIR"], "scan")
    cases = sorted(folder.glob(f"cases/{kind}/*.txt"))
    assert cases
    words = [sys.executable, "-B", folder / "check.py", command, *cases]
    result = subprocess.run(words, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
