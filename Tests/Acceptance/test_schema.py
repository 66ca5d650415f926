"""An outside validator agrees with the command about which specs are right."""

import json
import re
import subprocess

import pytest
import yaml
from debug_build import PROJECT
from jsonschema import Draft202012Validator

SPECS = sorted([*PROJECT.glob("samples/*.yaml"), *PROJECT.glob("Tests/Acceptance/v*/*.yaml")])


@pytest.fixture(scope="module")
def validator(schema):
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("path", SPECS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_accepts_spec(validator, path):
    validator.validate(yaml.safe_load(path.read_text()))


def test_accepts_every_built_in_as_shown(validator, alertshot):
    names = [line.strip() for line in alertshot("list").splitlines() if line.startswith(" ")]
    assert {"ios18", "trolley", "iphone-16"} <= set(names)
    for name in names:
        validator.validate(yaml.safe_load(alertshot("show", name)))


@pytest.mark.parametrize(
    "spec",
    [
        "mesage: Hello",
        "buttons: [{title: OK, roel: cancel}]",
        "buttons: [{title: OK, role: cancle}]",
        "card: {border: {widht: 2}}",
        "style: {extends: ios18, header: {tpo: 4}}",
        "transition: {from: [{opactiy: 0}]}",
        "content: [{row: [{lable: Hello}]}]",
        "alerts: [{name: a, titel: Hello}]",
        "device: iphone-61",
        "alerts: [{title: Hello}]",
        "alerts: []",
        "title: {text: Hello, key: hello}",
        "title: {color: red}",
        "drag: {time: 0, x: 1, y: 2}",
        "transition: {present: {card: {opacity: 0}}}",
        "buttons: [{role: cancel}]",
        "content: [{label: Hello, progress: 1}]",
        "content: [{width: 9}]",
        "device: {width: 300}",
        "strings: {table: Alerts}",
        "locale: []",
        "version: 3",
        "lint: {disable: [text-shrank]}",
        "lint: {ignore: [{}]}",
        "lint: {ignore: [{rule: all}]}",
        "output: {crop: card, frame: true}",
    ],
)
def test_both_reject_a_slip(validator, alertshot, tmp_path, spec):
    assert not validator.is_valid(yaml.safe_load(spec))
    (tmp_path / "spec.yaml").write_text(spec)
    alertshot("lint", tmp_path / "spec.yaml", status=2)


def reshaped(value):
    """Copies in which one key is left out, or has a value of another shape."""
    if isinstance(value, list):
        for item in value:
            yield from ([changed] for changed in reshaped(item))
    if isinstance(value, dict):
        for key, inner in value.items():
            rest = {name: value[name] for name in value if name != key}
            first = inner[0] if isinstance(inner, list) and inner else inner
            yield rest
            # A large mapping's other keys are left out too, which keeps the validator quick.
            rest = rest if len(rest) < 6 else {}
            yield from (
                rest | {key: new} for new in (None, [], {}, [inner], first, *reshaped(inner))
            )


# What only the reader can know: the files that a spec names, and how its values go together.
BEYOND_A_SCHEMA = re.compile("needs a catalogue|no locale of|to change;|no keyframes|no font of")


@pytest.mark.parametrize("name", ["every-key", "motion", "style"])
def test_both_judge_every_other_shape_alike(validator, command, tmp_path, name):
    frozen = PROJECT / "Tests/Acceptance/v1"
    text = (frozen / f"{name}.yaml").read_text()
    whole = yaml.safe_load(re.sub(r"(files/|\.\./\.\./\.\./)", rf"{frozen}/\1", text))
    parts = [whole, *whole.pop("alerts")]
    specs = {
        json.dumps(spec): None
        for part in parts
        for key in part
        for spec in reshaped({key: part[key]})
    }
    for number, spec in enumerate(specs):
        (tmp_path / f"{number}.json").write_text(spec)
    files = [f"{number}.json" for number in range(len(specs))]
    run = subprocess.run(
        [command, "lint", *files], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    errors = dict(re.findall(r"^(\d+\.json):\S* error: (.*)", run.stderr, re.MULTILINE))
    assert 0 < len(errors) < len(specs)
    disagreements = []
    for file, spec in zip(files, specs, strict=True):
        is_valid = validator.is_valid(json.loads(spec))
        error = errors.get(file, "")
        if is_valid == bool(error) and not BEYOND_A_SCHEMA.search(error):
            disagreements.append((error, spec))
    assert disagreements == []
