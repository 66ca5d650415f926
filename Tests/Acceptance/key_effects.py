"""Finds the keys of a frozen spec that make a difference, by changing one at a time.

Run as a program, it writes the pins of a new frozen spec with the release that first read it.
"""

import hashlib
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

KeyPath = tuple[str | int, ...]
PROBES = {
    "layout": "inspect --phase present --at 0.1",
    "dismissal": "inspect --phase dismiss --at 0.1",
    "push": "inspect --phase push --at 0.1",
    "large": "inspect --text-size ax3",
    "pixels": "render -o . --scale 0.5",
    "dark": "render -o . --scale 0.5 --appearance dark",
    "device": "render -o . --scale 0.25 --frame",
    "drag": "animate -o . --scale 0.25 --phase drag --fps 5",
    "next": "animate -o . --scale 0.25 --phase push --fps 5",
    "goldens": "test --snapshots . --scale 0.1 --record all",
}


def key_paths(value: Any, path: KeyPath = ()) -> Iterator[KeyPath]:
    """Every key whose value holds no further keys."""
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from key_paths(inner, (*path, key))
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        for index, inner in enumerate(value):
            yield from key_paths(inner, (*path, index))
    elif isinstance(path[-1], str):
        yield path


def changed(spec: Any, path: KeyPath) -> Any:
    """A truth value is turned and a number is moved. Any other key is left out."""
    spec = json.loads(json.dumps(spec))
    parent = spec
    for step in path[:-1]:
        parent = parent[step]
    value = parent.pop(path[-1])
    if isinstance(value, bool):
        parent[path[-1]] = not value
    elif isinstance(value, int | float):
        parent[path[-1]] = value / 2 if value else 0.25
    return spec


class Prober:
    """Runs a command on changed copies of one spec. A key of one of `alerts` runs just that."""

    def __init__(self, command: Path, spec: Path) -> None:
        self.command = command
        self.folder = spec.parent
        self.spec = yaml.safe_load(spec.read_text())
        self.unchanged = cache(lambda probe, alert: self.outcome(self.spec, probe, alert))

    def matters(self, path: KeyPath, probe: str) -> bool:
        alert = path[1] if path[0] == "alerts" else None
        before = self.unchanged(probe, alert)
        after = before and self.outcome(changed(self.spec, path), probe, alert)
        return after is not None and after != before

    def outcome(self, spec: Any, probe: str, alert: str | int | None) -> str | None:
        if alert is not None:
            spec = spec | {"alerts": [spec["alerts"][alert]]}
        with tempfile.TemporaryDirectory() as out:
            words = [out if word == "." else word for word in PROBES[probe].split()]
            run = subprocess.run(
                [self.command, *words, "-"],
                input=json.dumps(spec).encode(),
                cwd=self.folder,
                capture_output=True,
                check=False,
            )
            digest = hashlib.sha256(run.stdout.replace(out.encode(), b""))
            for file in sorted(Path(out).rglob("*.png")):
                digest.update(file.read_bytes())
        return None if run.returncode else digest.hexdigest()


def facts(value: Any) -> Any:
    """What `inspect` says, less its measures and line breaks, which a correction may change."""
    if isinstance(value, list):
        return [facts(item) for item in value]
    if not isinstance(value, dict):
        return value if isinstance(value, str | bool) else "number"
    kept = {key: facts(inner) for key, inner in value.items() if key != "diagnostics"}
    if "lines" in kept:
        kept["lines"] = [line | {"text": "words"} for line in kept["lines"][:1]]
        kept["truncated"] = type(kept["truncated"]).__name__
    return kept


def pins_of(spec: Path) -> Path:
    return spec.parent / "pins" / f"{spec.stem}.json"


def inspected(command: Path, spec: Path) -> Any:
    words: list[str | Path] = [command, *PROBES["layout"].split(), spec]
    return facts(json.loads(subprocess.run(words, capture_output=True, check=True).stdout))


def write_pins(command: Path, spec: Path) -> None:
    prober = Prober(command, spec)
    effects = []
    for path in key_paths(prober.spec):
        if probe := next((probe for probe in PROBES if prober.matters(path, probe)), None):
            effects.append([probe, *path])
    pins = {"effects": effects, "alerts": inspected(command, spec)["alerts"]}
    lists = [f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "]" for name, rows in pins.items()]
    pins_of(spec).parent.mkdir(exist_ok=True)
    pins_of(spec).write_text("{" + ",\n".join(lists) + "}\n")


if __name__ == "__main__":
    for name in sys.argv[2:]:
        write_pins(Path(sys.argv[1]).resolve(), Path(name).resolve())
