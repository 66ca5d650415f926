"""Compares the debug build's public API with public-api.txt, and asks for its doc comments."""

import argparse
import difflib
import json
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from debug_build import PROJECT, import_flags, output

BASELINE = Path(__file__).with_name("public-api.txt")
Graph = dict[str, Any]


def public_modules() -> list[str]:
    declaration = re.compile(r"^[^/\n]*\b(public|open) ", re.MULTILINE)
    return [
        f"AlertShot{folder.name}"
        for folder in sorted(PROJECT.glob("Sources/*/*"))
        if any(declaration.search(file.read_text()) for file in folder.rglob("*.swift"))
    ]


def extract_symbols(module: str, folder: str, *flags: str) -> None:
    target = json.loads(output("swiftc", "-print-target-info"))["target"]["triple"]
    output(
        *("swift", "symbolgraph-extract", "-module-name", module, "-target", target),
        *("-minimum-access-level", "public", "-skip-synthesized-members"),
        *("-output-dir", folder, *flags, *import_flags()),
    )


def symbol_graphs(module: str) -> list[Graph]:
    with tempfile.TemporaryDirectory() as folder:
        extract_symbols(module, folder)
        return [json.loads(path.read_text()) for path in Path(folder).glob("*.symbols.json")]


def written_symbols(graph: Graph) -> list[Graph]:
    """Those with a place in the sources: the rest come with a conformance."""
    return [symbol for symbol in graph["symbols"] if "location" in symbol]


def api_lines(graph: Graph, names: dict[str, str]) -> Iterator[str]:
    """The module is left out, since users import them all through AlertShotKit."""
    for symbol in written_symbols(graph):
        declaration = "".join(part["spelling"] for part in symbol["declarationFragments"])
        yield f"{'.'.join(symbol['pathComponents'])}: {' '.join(declaration.split())}"
    for relation in graph["relationships"]:
        protocol = names.get(relation["target"]) or relation.get("targetFallback", "")
        is_implied = protocol.endswith(("Copyable", "Escapable", "SendableMetatype"))
        if relation["kind"] == "conformsTo" and relation["source"] in names and not is_implied:
            yield f"{names[relation['source']]}: conforms to {protocol}"


def undocumented(graph: Graph) -> Iterator[str]:
    for symbol in written_symbols(graph):
        if "docComment" not in symbol:
            file = symbol["location"]["uri"].removeprefix("file://")
            line = symbol["location"]["position"]["line"] + 1
            yield f"{file}:{line}: error: {symbol['names']['title']} is public; add a doc comment"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="rewrite the baseline")
    write = parser.parse_args().write

    graphs = [graph for module in public_modules() for graph in symbol_graphs(module)]
    names = {
        symbol["identifier"]["precise"]: ".".join(symbol["pathComponents"])
        for graph in graphs
        for symbol in graph["symbols"]
    }
    lines = sorted({line for graph in graphs for line in api_lines(graph, names)})
    faults = sorted({fault for graph in graphs for fault in undocumented(graph)})
    if write:
        BASELINE.write_text("".join(f"{line}\n" for line in lines))
    old = BASELINE.read_text().splitlines()
    if old != lines:
        faults += difflib.unified_diff(old, lines, BASELINE.name, "this build", n=0, lineterm="")
        faults.append("error: the public API changed; if that is meant, run `make api`")
    print("\n".join(faults) or f"The public API matches its {len(lines)} lines of baseline.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
