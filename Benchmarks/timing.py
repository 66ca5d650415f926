"""Times whole cold processes that write real files."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    """Several runs of one command."""

    milliseconds: list[float]
    peak_megabytes: float
    written_bytes: int
    outputs: list[str]

    @staticmethod
    def joined(parts: Sequence["Timing"]) -> "Timing":
        return Timing(
            [time for part in parts for time in part.milliseconds],
            max(part.peak_megabytes for part in parts),
            parts[-1].written_bytes,
            [output for part in parts for output in part.outputs],
        )

    @property
    def median(self) -> float:
        return statistics.median(self.milliseconds)

    def __str__(self) -> str:
        low, high = min(self.milliseconds), max(self.milliseconds)
        return f"{self.median:,.0f} ms ({low:,.0f} to {high:,.0f})"


def size_of(path: Path) -> int:
    files = path.rglob("*") if path.is_dir() else [path]
    return sum(file.stat().st_size for file in files if file.is_file())


def measure(
    command: Command,
    runs: int,
    output: Path | None = None,
    status: int = 0,
    environment: Mapping[str, str] | None = None,
) -> Timing:
    """Runs `command`, first emptying the folder `output` each time.

    Peak memory is the kernel's figure for the largest single process.
    """
    times, peaks, outputs = [], [], []
    for _ in range(runs):
        if output:
            shutil.rmtree(output, ignore_errors=True)
            output.mkdir(parents=True)
        start = time.perf_counter()
        with subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env={**os.environ, **(environment or {})},
        ) as child:
            text = child.stdout.read() if child.stdout else ""
            _, ending, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(ending)
        times.append((time.perf_counter() - start) * 1000)
        if child.returncode != status:
            words = " ".join(map(str, command))
            raise SystemExit(f"{words} ended with status {child.returncode}:\n{text}")
        peaks.append(usage.ru_maxrss * 1024 / 1e6)
        outputs.append(text)
    return Timing(times, max(peaks), size_of(output) if output else 0, outputs)
