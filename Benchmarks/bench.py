#!/usr/bin/env python3
"""Runs AlertShot and its peers on the same work, and prints the figures as Markdown."""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from app_rows import assertions, catalogues, gallery, review, scan, watch
from drawing_rows import difference, effects, frames, gif, growth, movies, stills
from row import HEADINGS, Row
from shape_rows import shapes
from timing import Failure
from workbench import ROOT, Workbench

Group = Callable[[Workbench], Iterator[Row]]

USUAL: list[Group] = [frames, stills, effects, movies, gif, difference, growth]
USUAL += [gallery, watch, review, catalogues, scan, shapes]
# `assertions` builds the libraries twice, which takes longer than all the rest.
GROUPS = {group.__name__: group for group in [*USUAL, assertions]}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    release = ROOT / ".build/release/alertshot"
    parser.add_argument("--binary", type=Path, default=release, help="the build to time")
    parser.add_argument("--against", type=Path, help="another build, to time by turns with it")
    parser.add_argument("--runs", type=int, default=3, help="runs of each slow command")
    parser.add_argument("--only", nargs="+", choices=GROUPS, help="some groups of rows")
    parser.add_argument("--trial", action="store_true", help="one run, at a tenth of the sizes")
    options = parser.parse_args()
    for path in filter(None, [options.binary, options.against]):
        if not path.is_file():
            parser.error(f"{path} is not a file; run `make build`, or name a built alertshot")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    return options


def print_line(cells: list[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    options = read_options()
    rival = options.against.resolve() if options.against else None
    runs = 1 if options.trial else options.runs
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    headings = HEADINGS + (["Against the other build"] if rival else [])
    print_line(headings)
    print_line(["---"] * len(headings))
    with tempfile.TemporaryDirectory() as work:
        bench = Workbench(options.binary.resolve(), rival, Path(work), runs, options.trial)
        for group in [GROUPS[name] for name in dict.fromkeys(options.only or [])] or USUAL:
            for row in group(bench):
                print_line(row.cells + ([row.against_rival] if rival else []))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        raise SystemExit(str(failure)) from None
