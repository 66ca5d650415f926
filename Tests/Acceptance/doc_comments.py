"""Asks for a doc comment on every public declaration of the debug build."""

import json
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from debug_build import PROJECT, import_flags, output


def public_modules() -> list[str]:
    declaration = re.compile(r"^[^/\n]*\b(public|open) ", re.MULTILINE)
    return [
        f"AlertShot{folder.name}"
        for folder in sorted(PROJECT.glob("Sources/*"))
        if any(declaration.search(file.read_text()) for file in folder.rglob("*.swift"))
    ]


def extract_symbols(module: str, folder: str, *flags: str) -> None:
    target = json.loads(output("swiftc", "-print-target-info"))["target"]["triple"]
    output(
        *("swift", "symbolgraph-extract", "-module-name", module, "-target", target),
        *("-minimum-access-level", "public", "-skip-synthesized-members"),
        *("-output-dir", folder, *flags, *import_flags()),
    )


def undocumented(module: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        extract_symbols(module, folder)
        graphs = [json.loads(path.read_text()) for path in Path(folder).glob("*.symbols.json")]
    for symbol in (symbol for graph in graphs for symbol in graph["symbols"]):
        # A symbol with no place in the sources comes with a conformance.
        if "location" in symbol and "docComment" not in symbol:
            file = symbol["location"]["uri"].removeprefix("file://")
            line = symbol["location"]["position"]["line"] + 1
            yield f"{file}:{line}: error: {symbol['names']['title']} is public; add a doc comment"


def main() -> int:
    faults = sorted({fault for module in public_modules() for fault in undocumented(module)})
    print("\n".join(faults) or "Every public declaration has a doc comment.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
