"""An outside validator agrees with the command about which specs are right."""

import pytest
import yaml
from debug_build import PROJECT
from jsonschema import Draft202012Validator

SPECS = sorted([*PROJECT.glob("samples/*.yaml"), *PROJECT.glob("Tests/Acceptance/v1/*.yaml")])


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
    ],
)
def test_both_reject_a_slip(validator, alertshot, tmp_path, spec):
    assert not validator.is_valid(yaml.safe_load(spec))
    (tmp_path / "spec.yaml").write_text(spec)
    alertshot("lint", tmp_path / "spec.yaml", status=2)
