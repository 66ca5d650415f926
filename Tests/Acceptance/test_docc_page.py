"""One command draws a help page's pictures, and DocC builds the page with them."""

import json
import shutil
import struct
import subprocess

import pytest
from debug_build import PROJECT

NAMES = ["name-album", "share-album"]


def width_of(png):
    return struct.unpack(">I", png[16:20])[0]


@pytest.mark.parametrize(("flags", "ending"), [([], ""), (["--locale", "de,ar"], ".de")])
def test_the_archive_has_each_appearance_and_scale(alertshot, tmp_path, flags, ending):
    catalogue = shutil.copytree(PROJECT / "samples/help/Help.docc", tmp_path / "Help.docc")
    page = catalogue / "Help.md"
    page.write_text(page.read_text().replace("-album)", f"-album{ending})"))
    drawn = tmp_path / "Help.docc/Resources"
    options = ["--cutout", "--naming", "docc", "--scale", "2,3", "--appearance", "all"]
    alertshot("render", PROJECT / "samples/help.yaml", "-o", drawn, *options, *flags)
    archive = tmp_path / "Help.doccarchive"
    subprocess.run(
        ["docc", "convert", catalogue, "--output-path", archive, "--warnings-as-errors"], check=True
    )

    references = json.loads((archive / "data/documentation/help.json").read_text())["references"]
    for name in NAMES:
        pictures = {
            " ".join(sorted(variant["traits"])): (archive / variant["url"].lstrip("/")).read_bytes()
            for variant in references[name + ending]["variants"]
        }
        assert sorted(pictures) == ["2x dark", "2x light", "3x dark", "3x light"]
        for traits, png in pictures.items():
            scale, appearance = traits.split()
            alone = tmp_path / "alone.png"
            alertshot(
                *("render", PROJECT / "samples/help.yaml", "-o", alone, "--only", name, "--cutout"),
                *("--scale", scale, "--appearance", appearance, "--locale", ending[1:] or "en"),
            )
            assert png == alone.read_bytes(), traits
        assert len(set(pictures.values())) == 4
        assert width_of(pictures["3x dark"]) == pytest.approx(
            1.5 * width_of(pictures["2x light"]), abs=3
        )
