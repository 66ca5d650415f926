"""Builds the DocC catalogue from the debug build, and fails on a link that leads nowhere."""

import sys
import tempfile

from debug_build import PROJECT, output
from doc_comments import extract_symbols, public_modules


def main(archive: str) -> None:
    # The kit's public types are declared in the modules that it exports.
    exported = "-experimental-allowed-reexported-modules=" + ",".join(public_modules())
    with tempfile.TemporaryDirectory() as graphs:
        extract_symbols("AlertShotKit", graphs, exported)
        output(
            *("docc", "convert", str(PROJECT / "Sources/Kit/AlertShotKit.docc")),
            *("--additional-symbol-graph-dir", graphs, "--output-path", archive),
            "--warnings-as-errors",
        )
    print(f"The API reference is in {archive}")


if __name__ == "__main__":
    main(sys.argv[1])
