"""One line of the benchmark's table."""

from dataclasses import dataclass

from timing import Timing

HEADINGS = ["Work", "Median (range)", "Peak", "Written", "Comparison"]


@dataclass(frozen=True)
class Row:
    work: str
    timing: Timing
    comparison: str = ""

    @property
    def cells(self) -> list[str]:
        peak, written = self.timing.peak_megabytes, self.timing.written_bytes
        return [
            self.work,
            str(self.timing),
            f"{peak:.0f} MB" if peak else "",
            f"{written / 1e6:.2f} MB" if written else "",
            self.comparison,
        ]

    @property
    def against_rival(self) -> str:
        ours, theirs = self.timing, self.timing.rival
        if not theirs:
            return ""
        text = (
            f"{times(ours, theirs)} time, {ours.peak_megabytes / theirs.peak_megabytes:.2f}x peak"
        )
        if theirs.written_bytes:
            text += f", {ours.written_bytes / theirs.written_bytes:.2f}x bytes"
        return text


def times(timing: Timing, unit: Timing) -> str:
    ratio = timing.median / unit.median
    return f"{ratio:.2f}x" if ratio < 10 else f"{ratio:.1f}x"
