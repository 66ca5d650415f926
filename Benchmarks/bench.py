#!/usr/bin/env python3
"""Runs AlertShot and its peers on the same work, and prints the figures as Markdown."""

import argparse
import json
import os
import re
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from made_app import write_app
from timing import Timing, measure, size_of
from workbench import ROOT, Workbench

# The work, what was measured, and how that compares.
Row = tuple[str, str, str]


def summary(timing: Timing) -> str:
    return f"{timing}, {timing.written_bytes / 1e6:.1f} MB written"


def peer_row(work: str, peer: Timing, ours: Timing) -> Row:
    return work, summary(peer), f"{peer.median / ours.median:.1f}x ours"


def speed(bench: Workbench) -> Iterator[Row]:
    frames = bench.time("animate", bench.scene(), "-o", bench.out)
    yield "16 frames of `zoom`", summary(frames), f"peak {frames.peak_megabytes:.0f} MB"
    baseline = bench.binary.with_name("AlertShotBaseline")
    libpng = measure([baseline, bench.scene(), bench.out], bench.runs, bench.out)
    yield peer_row("The same, through libpng", libpng, frames)
    peers = {name: bench.time_peer(name, 16) for name in ("chromium", "skia", "cairo")}
    for name, peer in peers.items():
        if peer:
            yield peer_row(f"The same, by {name.title()}", peer, frames)

    still = bench.time("render", bench.scene(), "-o", bench.out)
    yield "One still", summary(still), f"peak {still.peak_megabytes:.0f} MB"
    stills = {name: bench.time_peer(name, 1) for name in ("skia", "cairo")}
    for name, peer in stills.items():
        if peer:
            yield peer_row(f"The same, by {name.title()}", peer, still)

    matrix = bench.time("render", *bench.matrix, "-o", bench.out, runs=bench.runs)
    count = len(list(bench.out.iterdir()))
    each = matrix.median / count
    yield f"{count} stills", f"{matrix}, {each:.1f} ms each", f"peak {matrix.peak_megabytes:.0f} MB"
    if skia := peers["skia"]:
        reports = [json.loads(text.splitlines()[-1]) for text in skia.outputs]
        warm = statistics.median(report["warm_ms"] for report in reports)
        yield "A warm Skia frame", f"{warm:.0f} ms", f"{warm / each:.0f}x one of ours"

    goldens = bench.out.rename(bench.work / "goldens")
    test = bench.time("test", *bench.matrix, "--snapshots", goldens, "--record", "never")
    yield "`test` of those stills", str(test), f"{test.median / matrix.median:.2f}x rendering them"
    lint = bench.time("lint", *bench.matrix)
    cairo = stills["cairo"]
    share = f"{lint.median / cairo.median:.2f}x Cairo's one still" if cairo else ""
    yield "`lint` of them", str(lint), share


def effects(bench: Workbench) -> Iterator[Row]:
    """Every scene lasts a second, so that start-up counts for little and equally."""
    second = {"preset": "zoom", "duration": 1}

    def time(**changes: object) -> Timing:
        spec = bench.scene(**{"transition": second, **changes})
        return bench.time("animate", spec, "-o", bench.out, runs=bench.runs)

    def row(name: str, timing: Timing, comparison: str) -> Row:
        return f"61 frames: {name}", f"{timing}, peak {timing.peak_megabytes:.0f} MB", comparison

    zoom = time()
    yield row("`zoom`", zoom, "")
    for name, timing in {
        "`zoom` with a blurred overlay": time(overlay={"blur": "light"}),
        "`menu`": time(transition=second | {"preset": "menu"}),
        "`trolley`": time(transition=second | {"preset": "trolley"}),
    }.items():
        yield row(name, timing, f"{timing.median / zoom.median:.2f}x `zoom`")
    for style in ("ios18", "ios26"):
        blurred, opaque = time(style=style), time(style=style, card={"fill": "white"})
        ratio = f"{blurred.median / opaque.median:.2f}x the same card, opaque"
        yield row(f"`zoom` of the blurred `{style}` card", blurred, ratio)


def growth(bench: Workbench) -> Iterator[Row]:
    def frames(count: int) -> Timing:
        spec = bench.scene(transition={"preset": "zoom", "duration": (count - 1) / 60})
        return bench.time("animate", spec, "-o", bench.out, runs=3)

    def variants(count: int) -> Timing:
        alerts = [{"name": f"a{n}", "title": f"Delete Photo {n}?"} for n in range(count)]
        return bench.time("render", bench.scene(alerts=alerts), "-o", bench.out, runs=3)

    def characters(count: int) -> Timing:
        message = " ".join(f"word{n}" for n in range(count))[:count]
        return bench.time("render", bench.scene(message=message), "-o", bench.out)

    for time, count in ((frames, 100), (variants, 50), (characters, 2000)):
        small, large = time(count), time(10 * count)
        peaks = f"peak {small.peak_megabytes:.0f} and {large.peak_megabytes:.0f} MB"
        yield (
            f"{count:,} and {10 * count:,} {time.__name__}",
            f"{small.median:,.0f} and {large.median:,.0f} ms, {peaks}",
            f"{large.median / small.median:.1f}x the time",
        )


def catalogues(bench: Workbench) -> Iterator[Row]:
    """A large app's catalogue: 3,000 keys in 20 languages."""
    languages = ["en", "ar", "cs", "da", "de", "el", "es", "fi", "fr", "he"]
    languages += ["hu", "it", "ja", "ko", "nl", "pl", "pt", "ru", "sv", "tr"]

    def entry(number: int) -> object:
        units = {tag: {"state": "translated", "value": f"{tag} {number}"} for tag in languages}
        return {"localizations": {tag: {"stringUnit": unit} for tag, unit in units.items()}}

    catalogue = bench.work / "Large.xcstrings"
    # A child's peak memory starts from this process's, so the catalogue is never held whole.
    with catalogue.open("w", encoding="utf-8") as file:
        file.write('{"sourceLanguage": "en", "strings": {')
        for n in range(3000):
            file.write(f'{"," if n else ""}"key.{n}": {json.dumps(entry(n), indent=2)}')
        file.write("}}")
    shared = {"version": 2, "strings": str(catalogue), "locale": "de"}
    alerts = [{"name": f"a{n}", "title": {"key": f"key.{n}"}} for n in range(100)]
    one = bench.time("lint", bench.write("together", shared | {"alerts": alerts}))
    many = bench.time("lint", *(bench.write(f"a{n}", shared | a) for n, a in enumerate(alerts)))
    yield "`lint` of 100 alerts in one spec", str(one), f"peak {one.peak_megabytes:.0f} MB"
    time, memory = many.median / one.median, many.peak_megabytes / one.peak_megabytes
    yield "The same in 100 specs", str(many), f"{time:.2f}x the time, {memory:.2f}x the memory"
    yield "`lint` of their catalogue's 60,000 texts", str(bench.time("lint", catalogue)), ""


def review(bench: Workbench) -> Iterator[Row]:
    """300 alerts in 10 languages, of which one alert's title has changed since the last commit."""
    app = bench.work / "app"
    languages = ["en", "de", "es", "fi", "fr", "it", "nl", "pl", "pt", "sv"]

    def write_tables(first_title: str) -> None:
        for tag in languages:
            titles = [first_title] + [f"Delete photo {n}?" for n in range(1, 300)]
            lines = [
                f'"t{n}" = "{title} {tag}"; "m{n}" = "Photo {n} goes from every device ({tag}).";'
                for n, title in enumerate(titles)
            ]
            (app / f"{tag}.lproj").mkdir(parents=True, exist_ok=True)
            (app / f"{tag}.lproj/Localizable.strings").write_text("\n".join(lines))

    write_tables("Delete this photo?")
    alerts = [
        {"name": f"a{n}", "title": {"key": f"t{n}"}, "message": {"key": f"m{n}"}} for n in range(300)
    ]
    spec = app / "alerts.json"
    shared = {"strings": ".", "locale": "all", "buttons": ["Cancel", "Delete"]}
    spec.write_text(json.dumps(shared | {"alerts": alerts}))
    git = ["git", "-C", str(app), "-c", "user.name=Bench", "-c", "user.email=bench@example.com"]
    for words in (["init"], ["add", "-A"], ["commit", "-m", "One"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    write_tables("Remove this photo?")
    lint = bench.time("lint", spec)
    since = bench.time("test", spec, "--since", "HEAD", status=1)
    yield "`lint` of 3,000 variants", str(lint), ""
    outcome = since.outputs[0].splitlines()[-1]
    yield f"`test --since`: {outcome}", str(since), f"{since.median / lint.median:.2f}x `lint`"


def difference(bench: Workbench) -> Iterator[Row]:
    first, second = bench.work / "first.png", bench.work / "second.png"
    bench.run("render", bench.scene(), "-o", first)
    bench.run("render", bench.scene(title="Delete That Photo?"), "-o", second)
    image = bench.out / "difference.png"
    ours = bench.time("diff", first, second, "-o", image, status=1)
    yield "`diff`, with its image", str(ours), ""
    peer = measure(["compare", "-metric", "AE", first, second, image], bench.runs, bench.out, 1)
    yield peer_row("The same, by ImageMagick", peer, ours)


def movies(bench: Workbench) -> Iterator[Row]:
    # 50 frames a second is the most that a GIF can show, so both GIFs hold every frame.
    spec, folder = bench.scene(), bench.work / "frames"
    bench.run("animate", spec, "-o", folder)
    apng = bench.time("animate", spec, "-o", bench.out / "a.apng", runs=3)
    share = f"{apng.written_bytes / size_of(folder):.0%} of the sequence"
    yield "16 frames as APNG", summary(apng), share

    bench.run("animate", spec, "-o", folder, "--fps", "50")
    sequence: list[str | Path] = ["-framerate", "50", "-i", folder / "frame-%04d.png"]
    gif = bench.out / "a.gif"

    def quality() -> str:
        graph = "[0]format=rgb24[a];[1]format=rgb24[b];[a][b]psnr"
        words = ["ffmpeg", "-i", gif, *sequence, "-lavfi", graph, "-f", "null", "-"]
        found = re.findall(r"average:([\d.]+)", measure(words, 1).outputs[0])
        return f"PSNR {float(found[-1]):.1f} dB"

    ours = bench.time("animate", spec, "-o", gif, "--fps", "50", runs=3)
    yield "14 frames as GIF", summary(ours), quality()
    graph = "split[a][b];[a]palettegen[p];[b][p]paletteuse"
    peer = measure(["ffmpeg", *sequence, "-lavfi", graph, gif], 1, bench.out)
    yield "The same, by `ffmpeg`", summary(peer), quality()


def scan(bench: Workbench) -> Iterator[Row]:
    def time(megabytes: int) -> Timing:
        folder = bench.work / f"app{megabytes}"
        places = write_app(folder, megabytes)
        timing = bench.time("scan", folder, "--format", "json", runs=bench.runs)
        alerts = json.loads(timing.outputs[0])["alerts"]
        if len({(alert["file"], alert["line"]) for alert in alerts}) != places:
            raise SystemExit(f"scan did not find the {places} alerts of {folder}")
        return timing

    small, large = time(10), time(100)
    skia = bench.time_peer("skia", 1)
    share = f"{small.median / (2 * skia.median):.2f}x two stills by Skia" if skia else ""
    yield "`scan` of 10 MB of source", f"{small}, peak {small.peak_megabytes:.0f} MB", share
    ratio = f"{large.median / small.median:.1f}x the time"
    yield "`scan` of 100 MB", f"{large}, peak {large.peak_megabytes:.0f} MB", ratio


def assertions(_: Workbench) -> Iterator[Row]:
    text = subprocess.check_output([ROOT / "Tests/Consumer/run", "--bench"], text=True)
    report = json.loads(text.splitlines()[-1])
    debug, release = report["debug_ms"], report["release_ms"]
    measured = f"{debug:.1f} ms in debug, {release:.1f} in release"
    yield "One full-screen `assertSnapshot`", measured, f"{debug / release:.1f}x release"


GROUPS: dict[str, Callable[[Workbench], Iterator[Row]]] = {
    group.__name__: group
    for group in (speed, effects, growth, catalogues, review, difference, movies, scan, assertions)
}
GROUPS_OF_1_0_0 = {"speed", "effects", "growth", "difference", "movies"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, help="the folder of the peers and their scene")
    parser.add_argument("--against", type=Path, help="another build, to time by turns with ours")
    parser.add_argument("--runs", type=int, default=5, help="runs of each peer")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    options = parser.parse_args()
    peers = options.peers.resolve() if options.peers else None
    if peers and not (peers / "scene.yaml").exists():
        parser.error(f"{peers} has no scene.yaml; name the peers' folder")
    build = ["swift", "build", "-c", "release", "--static-swift-stdlib"]
    subprocess.run([*build, "--product", "AlertShotBaseline"], cwd=ROOT, check=True)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    print("| Work | Median (range) | Comparison |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        bench = Workbench(ROOT / ".build/release/alertshot", peers, Path(work), options.runs)
        for name in options.only:
            bench.rival = options.against if name in GROUPS_OF_1_0_0 else None
            for work_done, measured, comparison in GROUPS[name](bench):
                ratios = [f"{ours / theirs:.2f}x the other build" for ours, theirs in bench.rivalry]
                bench.rivalry.clear()
                notes = "; ".join(filter(None, [comparison, *ratios]))
                print(f"| {work_done} | {measured} | {notes} |", flush=True)


if __name__ == "__main__":
    main()
