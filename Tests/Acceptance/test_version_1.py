"""What a release stored is read for good. Add files to v1 and v2, but never change one."""

import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import key_effects
import pytest
import yaml
from jsonschema import Draft202012Validator, validators

FROZEN = Path(__file__).with_name("v1")
VERSION_1 = sorted([*FROZEN.glob("*.yaml"), *FROZEN.glob("*.json")])
SPECS = VERSION_1 + sorted(FROZEN.with_name("v2").glob("*.yaml"))
each_of_version_1 = pytest.mark.parametrize("spec", VERSION_1, ids=lambda path: path.name)
# Here the only effect of `color: label` was a fault: white on a white card, in the dark appearance.
FAULTS = {"every-key.yaml": [["dark", "title", "color"], ["dark", "alerts", 0, "title", "color"]]}


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """A copy of what 1.0.0 wrote, as the working folder."""
    folder = shutil.copytree(FROZEN / "stored", tmp_path / "stored")
    monkeypatch.chdir(folder)
    return folder


def cut_to(pinned, found):
    """`found`, less the keys that it has gained."""
    if isinstance(pinned, dict) and isinstance(found, dict):
        return {key: cut_to(pinned[key], found[key]) for key in pinned if key in found}
    if isinstance(pinned, list) and isinstance(found, list) and len(pinned) == len(found):
        return [cut_to(*pair) for pair in zip(pinned, found, strict=True)]
    return found


@each_of_version_1
def test_keeps_its_variants_texts_and_inspect_keys(command, spec):
    pinned = json.loads(key_effects.pins_of(spec).read_text())["alerts"]
    assert pinned
    assert cut_to(pinned, key_effects.inspected(command, spec)["alerts"]) == pinned


@each_of_version_1
def test_no_key_has_lost_its_effect(command, spec):
    effects = json.loads(key_effects.pins_of(spec).read_text())["effects"]
    prober = key_effects.Prober(command, spec)
    with ThreadPoolExecutor(2) as pool:
        kept = list(pool.map(lambda row: prober.matters(tuple(row[1:]), row[0]), effects))
    assert kept
    lost = [row for row, matters in zip(effects, kept, strict=True) if not matters]
    assert lost == FAULTS.get(spec.name, [])


def test_stored_goldens_are_compared_and_upgraded(alertshot, stored):
    """Both have text, which revision 2 sets on San Francisco's advances."""
    report = alertshot("test", "alerts.yaml", status=1)
    assert "corrected: " in report
    assert "taken to be of 1.0.0, revision 1 of the drawing" in report
    assert "to upgrade, look through the differences and run again with --record failed" in report
    assert "0 passed, 2 failed, 0 recorded, 1 orphan" in report

    report = alertshot("test", "alerts.yaml", "--record", "failed", "--prune")
    assert "0 passed, 0 failed, 2 recorded, 1 orphan removed" in report
    assert alertshot("test", "alerts.yaml") == "2 passed, 0 failed, 0 recorded\n"
    assert b"AlertShot drawing\0" in (stored / "__Snapshots__/corrected.png").read_bytes()


def test_stored_goldens_that_no_correction_touches_pass_and_stay(alertshot, stored):
    goldens = {path: path.read_bytes() for path in stored.glob("wordless/__Snapshots__/*.png")}
    assert alertshot("test", "wordless", "--record", "failed") == "2 passed, 0 failed, 0 recorded\n"
    assert {path: path.read_bytes() for path in goldens} == goldens


@pytest.mark.parametrize(
    ("line", "file"),
    [
        *[(f"render -o files --format {f}", f"files/same.{f}") for f in ("png", "pdf", "svg")],
        *[
            (f"animate -o files --format {f}", f"files/same.{f}")
            for f in ("gif", "apng", "webp", "mp4")
        ],
        ("render -o small", "small/same.png"),
        ("animate -o frames --fps 1", "frames/same/frame-0002.png"),
        ("preview -o gallery", "gallery/index.html"),
        ("preview -o gallery", "gallery/alertshot-images/same.png"),
        ("test --report report --record all", "report/index.html"),
        ("test --report report --record all", "report/pictures/case-2-recorded.png"),
    ],
)
def test_stored_output_is_still_ours(alertshot, stored, line, file):
    before = (stored / file).read_bytes()
    alertshot(*line.split(), "alerts.yaml", "--background", "red")
    assert not (stored / file).exists() or (stored / file).read_bytes() != before


@pytest.mark.parametrize("spec", SPECS, ids=lambda path: path.name)
def test_renders_under_the_same_names(alertshot, tmp_path, spec):
    alertshot("render", spec, "-o", tmp_path, "--scale", "1")
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == spec.with_suffix(".names").read_text().split()
    subprocess.run(["pngcheck", "-q", *files], check=True)


@pytest.mark.parametrize("phase", ["cycle", "tilt", "drag"])
def test_animates(alertshot, tmp_path, phase):
    flags = ["--phase", phase, "--fps", "10", "--scale", "0.25"]
    folders = alertshot("animate", FROZEN / "motion.yaml", "-o", tmp_path, *flags).splitlines()
    assert folders
    for folder in folders:
        assert len({frame.read_bytes() for frame in Path(folder).glob("*.png")}) > 1


def test_catalogues_give_the_same_words(alertshot):
    alerts = json.loads(alertshot("inspect", FROZEN / "strings.yaml"))["alerts"]
    assert {alert["variant"]: alert["elements"][0]["text"] for alert in alerts} == {
        "xcstrings.de": "2 Dateien",
        "xcstrings.en": "2 files",
        "lproj.de": "Hallo, Ada",
        "lproj.en": "Hello, Ada",
        "stringsdict": "1 file",
    }


def test_every_key_is_used(schema, mappings):
    used = set()
    check_properties = Draft202012Validator.VALIDATORS["properties"]

    def note(validator, properties, instance, part):
        if isinstance(instance, dict):
            used.update((frozenset(properties), key) for key in instance)
        yield from check_properties(validator, properties, instance, part)

    validator = validators.extend(Draft202012Validator, {"properties": note})(schema)
    for spec in SPECS:
        validator.validate(yaml.safe_load(spec.read_text()))
    unused = {
        " ".join(sorted(keys)): {k for k in keys if (keys, k) not in used} for keys in mappings
    }
    assert {mapping: keys for mapping, keys in unused.items() if keys} == {}
