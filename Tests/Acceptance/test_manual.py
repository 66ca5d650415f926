"""The examples in the README and docs/ run, and their links lead somewhere."""

import json
import os
import re
import shlex
import shutil
import subprocess
import textwrap
from urllib.parse import unquote

import debug_build
import pytest
import yaml
from debug_build import PROJECT

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
CODE = re.compile(r"(`+)(.+?)\1", re.DOTALL)
# A stand-in with the names that clash.
SWIFTUI = "".join(
    f"public struct {name} {{ public init(_ text: String) {{}} }}\n"
    for name in ("Alert", "Animation", "Button", "Color", "Font", "Image", "Text", "TextField")
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return [(kind, textwrap.dedent(text)) for kind, text in FENCE.findall(page.read_text())]


def links(page):
    return re.findall(r"\]\(([^)\s]+)\)", CODE.sub("", page.read_text()))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def run(arguments, folder, status=0, **options):
    result = subprocess.run(
        arguments, cwd=folder, capture_output=True, text=True, check=False, timeout=900, **options
    )
    assert result.returncode == status, f"{arguments}\n{result.stdout}{result.stderr}"


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(PROJECT / "samples", tmp_path / "samples")
    (tmp_path / "fonts").symlink_to(PROJECT / "fonts")
    return tmp_path


@pytest.fixture
def environment(command, tmp_path_factory):
    """A user's own machine, where goldens may be recorded, with the command on the path."""
    tools = tmp_path_factory.mktemp("bin")
    (tools / "alertshot").symlink_to(command)
    kept = {key: value for key, value in os.environ.items() if key != "CI"}
    return kept | {"PATH": f"{tools}:{kept['PATH']}"}


def run_yaml(text, folder, environment):
    document = yaml.safe_load(text)
    if isinstance(document, list) or {"jobs", "steps"} & document.keys():
        return  # A CI workflow.
    named = re.match(r"# (\S+\.yaml)\n", text)
    name = named[1] if named else "example.yaml"
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text)
    spec = ["samples/dialog.yaml", "--style", name] if "extends" in document else [name]
    run(["alertshot", "render", *spec, "-o", "rendered"], folder, env=environment)


def run_line(line, folder, environment):
    if "--watch" in line:
        arguments = shlex.split(line, comments=True)
        with subprocess.Popen(
            arguments, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True
        ) as watcher:
            first = watcher.stderr.readline()
            watcher.terminate()
        assert "watching" in first
        return
    status = re.search(r"# exit status (\d)$", line)
    shell = ["bash", "-o", "pipefail", "-c", line]
    run(shell, folder, int(status[1]) if status else 0, env=environment)


@each_page
def test_specs_and_commands_run(page, folder, environment):
    for kind, text in blocks(page):
        assert kind in {"yaml", "json", "sh", "swift", "text"}, f"name the language of:\n{text}"
        if kind == "yaml":
            run_yaml(text, folder, environment)
        elif kind == "json":
            json.loads(text)
        elif kind == "sh":
            for line in text.replace("\\\n", "").splitlines():
                if re.search(r"(^(\w+=\S+ )*|\| )alertshot ", line):
                    run_line(line, folder, environment)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```swift" in page.read_text()], ids=lambda page: page.name
)
def test_swift_compiles(page, folder):
    program = ""
    for text in [text for kind, text in blocks(page) if kind == "swift"]:
        if text.startswith("// swift-tools-version"):
            (folder / "Package.swift").write_text(text)
            run(["swift", "package", "dump-package"], folder)
        else:
            program += text
    (folder / "main.swift").write_text(program)
    compiler = ["swiftc", "-swift-version", "6", "-warnings-as-errors", "main.swift"]
    compiler += debug_build.import_flags()
    if "import SwiftUI" in program:
        (folder / "SwiftUI.swift").write_text(SWIFTUI)
        module = ["-emit-module", "-emit-object", "-parse-as-library", "-module-name", "SwiftUI"]
        run(["swiftc", *module, "SwiftUI.swift"], folder)
        compiler += ["-I", ".", "SwiftUI.o"]
    if "import AlertShotTesting" in program:
        run([*compiler, "-typecheck"], folder)
    else:
        run([*compiler, *debug_build.link_flags(), "-o", "example"], folder)
        run(["./example"], folder)


@each_page
def test_links_resolve(page):
    for link in links(page):
        if "://" not in link:
            path, _, anchor = unquote(link).partition("#")
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("name", ["CHANGELOG.md", "CONTRIBUTING.md"])
def test_links_of_the_other_pages_resolve(name):
    test_links_resolve(PROJECT / name)


def test_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(PAGES[0]))


def test_pictures_are_used_and_small():
    pictures = set(PROJECT.glob("docs/images/*"))
    linked = {(page.parent / link).resolve() for page in PAGES for link in links(page)}
    assert pictures - linked == set()
    assert 0 < sum(picture.stat().st_size for picture in pictures) < 5_000_000


def test_every_spec_key_is_mentioned(mappings):
    code = [text for page in PAGES for _, text in CODE.findall(page.read_text())]
    assert set().union(*mappings) - set(re.findall(r"[$\w]+", " ".join(code))) == set()
