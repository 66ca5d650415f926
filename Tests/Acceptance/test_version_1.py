"""What version 1 read is read for good. Add files to v1, but never change one."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator, validators

FROZEN = Path(__file__).with_name("v1")
SPECS = sorted([*FROZEN.glob("*.yaml"), *FROZEN.glob("*.json")])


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
