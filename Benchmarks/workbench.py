"""The benchmark's inputs, and the ways to run AlertShot and its peers on them."""

import json
import statistics
import subprocess
import sys
from functools import cached_property
from pathlib import Path

from timing import Timing, measure

ROOT = Path(__file__).resolve().parent.parent
TEXT_SIZES = ["l", "xl", "xxl", "xxxl", "ax1", "ax3"]


class Workbench:
    """With no peers, a screen and a catalogue of the project's own stand in for theirs."""

    def __init__(self, binary: Path, peers: Path | None, work: Path, runs: int) -> None:
        self.binary = binary
        self.peers = peers
        self.work = work
        self.runs = runs
        self.out = work / "out"
        # Another build to run by turns with ours, and for each command the two medians.
        self.rival: Path | None = None
        self.rivalry: list[tuple[float, float]] = []

    @cached_property
    def backdrop(self) -> Path:
        if self.peers:
            return self.peers / "backdrop.png"
        spec = self.write("bare", {"background": "app", "title": "Saved"})
        self.run("animate", spec, "-o", self.work / "bare", "--fps", "1")
        return self.work / "bare/frame-0000.png"

    @cached_property
    def matrix(self) -> list[str | Path]:
        if self.peers:
            return [self.peers / "matrix.yaml"]
        spec = ROOT / "samples/localised.yaml"
        sizes = ",".join(TEXT_SIZES)
        return [spec, "--text-size", sizes, "--background", self.backdrop]

    def scene(self, **changes: object) -> Path:
        """The peers' scene, as a spec."""
        if self.peers and not changes:
            return self.peers / "scene.yaml"
        spec = {
            "style": "plain",
            "background": str(self.backdrop),
            "title": "Delete This Photo?",
            "message": "This photo will be deleted from all of your devices. "
            "You can't undo this.",
            "buttons": [
                {"title": "Cancel", "role": "cancel"},
                {"title": "Delete", "role": "destructive"},
            ],
        }
        return self.write("scene", spec | changes)

    def write(self, name: str, spec: object) -> Path:
        path = self.work / f"{name}.json"
        path.write_text(json.dumps(spec), encoding="utf-8")
        return path

    def run(self, *words: str | Path) -> str:
        return measure([self.binary, *words], 1).outputs[0]

    def time(self, *words: str | Path, runs: int | None = None, status: int = 0) -> Timing:
        """Times our command, which may write into `out`."""
        theirs, ours = [], []
        for _ in range(runs or 2 * self.runs + 1):
            if self.rival:
                theirs.append(measure([self.rival, *words], 1, self.out, status).median)
            ours.append(measure([self.binary, *words], 1, self.out, status))
        timing = Timing.joined(ours)
        if theirs:
            self.rivalry.append((timing.median, statistics.median(theirs)))
        return timing

    def time_peer(self, name: str, frames: int) -> Timing | None:
        if not self.peers:
            return None
        script = self.peers / f"peer_{name}.py"
        inter = subprocess.check_output(["fc-match", "-f", "%{file}", "Inter"], text=True)
        return measure(
            [self.peer_python, script, self.backdrop, self.out, str(frames)],
            self.runs,
            self.out,
            environment={
                "MODE": "fast",
                "INTER_DIR": str(Path(inter).parent),
                "PYTHONDONTWRITEBYTECODE": "1",
            },
        )

    @cached_property
    def peer_python(self) -> Path:
        folder = ROOT / ".build/bench-venv"
        python = folder / "bin/python"
        if not python.exists():
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        requirements = f"{self.peers}/requirements.txt"
        subprocess.run([python, "-m", "pip", "install", "-qr", requirements], check=True)
        return python
