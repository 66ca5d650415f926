"""What a release stored is read for good. Add files to v1 and v2, but never change one."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator, validators

V1 = Path(__file__).with_name("v1")
V2 = Path(__file__).with_name("v2")
SPECS = sorted([*V1.glob("*.yaml"), *V1.glob("*.json"), *V2.glob("*.yaml")])


@pytest.fixture
def stored_by(tmp_path, monkeypatch):
    """Makes a copy of what a release wrote the working folder."""

    def copy(release):
        folder = shutil.copytree(release / "stored", tmp_path / "stored")
        monkeypatch.chdir(folder)
        return folder

    return copy


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_unmarked_goldens_are_compared_and_recorded_again(alertshot, stored_by):
    """Both have text, which later revisions set on San Francisco's advances."""
    folder = stored_by(V1)
    report = alertshot("test", "alerts.yaml", status=1)
    assert "corrected: " in report
    assert "taken to be of 1.0.0, revision 1 of the drawing" in report
    assert "to upgrade, look through the differences and run again with --record failed" in report
    assert "0 passed, 2 failed, 0 recorded" in report

    assert "2 recorded" in alertshot("test", "alerts.yaml", "--record", "failed", "--prune")
    assert alertshot("test", "alerts.yaml") == "2 passed, 0 failed, 0 recorded\n"
    assert b"AlertShot kind\0golden" in (folder / "__Snapshots__/corrected.png").read_bytes()
    assert (folder / "__Snapshots__/gone.png").exists(), "nothing shows that it is ours"


def test_unmarked_goldens_that_no_correction_touches_pass_and_stay(alertshot, stored_by):
    before = contents(folder := stored_by(V1))
    assert alertshot("test", "wordless", "--record", "failed") == "2 passed, 0 failed, 0 recorded\n"
    assert contents(folder) == before


def test_goldens_of_revision_2_pass_under_their_names_and_stay(alertshot, stored_by):
    """The German table lacks the key 'ok', which a phone then shows. 1.1.0 drew the English text."""
    folder = stored_by(V2)
    assert "the style was ios18 and is ios26" in alertshot(
        "test", ".", "--record", "never", "--failures", "../failures", status=1
    )
    # The changelog's step for a scanned app.
    with (folder / "app.yaml").open("a") as spec:
        spec.write("style: ios18\n")
    before = contents(folder)
    report = alertshot("test", ".", "--record", "failed", "--prune")
    assert ".de: recorded again: a button was 'OK' and is 'ok'" in report
    assert report.endswith("4 passed, 0 failed, 1 recorded\n")
    after = contents(folder)
    assert after.keys() == before.keys()
    assert [path.name[-7:] for path in before if after[path] != before[path]] == [".de.png"]


def test_goldens_of_revision_2_explain_a_change_and_are_pruned(alertshot, stored_by):
    spec = stored_by(V2) / "alerts.yaml"
    spec.write_text(spec.read_text().replace("Saved", "Sent").replace("wide,", "broad,"))
    report = alertshot("test", ".", "--prune", status=1)
    assert "saved: the title was 'Saved' and is 'Sent'" in report
    assert "removed orphan: __Snapshots__/wide.png" in report


def test_a_baseline_holds_its_findings_and_is_written_alike(alertshot, stored_by):
    before = contents(folder := stored_by(V2))
    alertshot("lint", ".", "--strict", status=1)
    flags = ["--strict", "--baseline", "baseline.json"]
    report = json.loads(alertshot("lint", ".", *flags, "--format", "json"))
    assert report["baseline"] == {"known": 3, "unneeded": []}
    alertshot("lint", ".", *flags, "--update-baseline")
    assert contents(folder) == before


@pytest.mark.parametrize(("release", "frames"), [(V1, "frames/same"), (V2, "frames")])
def test_a_folder_of_frames_is_replaced(alertshot, stored_by, release, frames):
    folder = stored_by(release) / frames
    before = contents(folder)
    Path("one.yaml").write_text("title: New\ntransition: none")
    alertshot("animate", "one.yaml", "-o", folder)
    assert len(before) == 4
    assert sorted(path.name for path in folder.iterdir()) == ["frame-0000.png", "frames.json"]
    assert not set(contents(folder).values()) & set(before.values())


@pytest.mark.parametrize("spec", SPECS, ids=lambda path: path.name)
def test_renders_under_the_same_names(alertshot, tmp_path, spec):
    alertshot("render", spec, "-o", tmp_path, "--scale", "1")
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == spec.with_suffix(".names").read_text().split()
    subprocess.run(["pngcheck", "-q", *files], check=True)


@pytest.mark.parametrize("phase", ["cycle", "tilt", "drag"])
def test_animates(alertshot, tmp_path, phase):
    flags = ["--phase", phase, "--fps", "10", "--scale", "0.25"]
    folders = alertshot("animate", V1 / "motion.yaml", "-o", tmp_path, *flags).splitlines()
    assert folders
    for folder in folders:
        assert len({frame.read_bytes() for frame in Path(folder).glob("*.png")}) > 1


def test_catalogues_give_the_same_words(alertshot):
    alerts = json.loads(alertshot("inspect", V1 / "strings.yaml"))["alerts"]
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
