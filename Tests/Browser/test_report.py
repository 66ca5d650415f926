"""The page that `alertshot test --report` writes."""

import json
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import Browser, Page, expect

AWKWARD = "<script>alert(1)</script> Terms & Conditions <3 #%?"


def write_spec(path: Path, titles: dict[str, str]) -> None:
    spec = {
        "background": "white",
        "device": {"width": 320, "height": 400, "scale": 1},
        "alerts": [{"name": name, "title": title} for name, title in titles.items()],
    }
    path.write_text(json.dumps(spec))


@pytest.fixture(scope="module")
def report(alertshot: Callable[..., None], tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A report of each outcome, moved away from all that it was made from."""
    work = tmp_path_factory.mktemp("work")
    spec = work / "spec.json"
    test = ["test", spec, "--snapshots", work / "goldens", "--record", "missing"]
    write_spec(spec, {"steady": "Saved", AWKWARD: "Delete", "gone": "Old"})
    alertshot(*test)
    write_spec(spec, {"steady": "Saved", AWKWARD: "Remove", "fresh": "New"})
    alertshot(*test, "--report", work / "report", status=1)
    moved = tmp_path_factory.mktemp("moved") / "report #1"
    shutil.move(work / "report", moved)
    shutil.rmtree(work)
    return moved / "index.html"


def test_failures_come_first(page: Page, report: Path) -> None:
    page.goto(report.as_uri())
    expect(page.locator("h2")).to_have_text(["Failed", "Recorded", "Orphans", "Passed"])
    expect(page.locator(".case").first).to_contain_text("pixels differ")
    expect(page.locator("section.orphans")).to_contain_text("gone.png")


def test_names_stay_text(page: Page, report: Path) -> None:
    page.goto(report.as_uri())
    expect(page.locator("h3").first).to_contain_text(AWKWARD)
    cases = ElementTree.parse(report.with_name("junit.xml")).findall(".//failure/..")
    assert [AWKWARD in case.attrib["name"] for case in cases] == [True]


def test_the_folder_holds_every_picture(page: Page, report: Path) -> None:
    page.goto(report.as_uri())
    pictures = page.locator("img:visible")
    expect(pictures).to_have_count(4)
    for picture in pictures.all():
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_js_property("naturalWidth", 320)


def test_views_work_by_keyboard(page: Page, report: Path) -> None:
    page.goto(report.as_uri())
    captions = page.locator(".compared figcaption:visible")
    expect(captions).to_have_text(["Expected", "Actual", "Difference"])
    page.get_by_label("Side by side").press("ArrowRight")
    page.get_by_role("slider").press("End")
    expect(page.locator(".slider")).to_have_css("--split", "100%")
    page.get_by_role("radio", name="Slider").press("ArrowRight")
    expect(captions).to_have_text(["Difference"])


def test_zoom_enlarges_the_change(page: Page, report: Path) -> None:
    page.goto(report.as_uri())
    picture = page.locator(".difference img")
    before = picture.evaluate("image => image.width")
    page.get_by_label("Zoom to changes").check()
    assert picture.evaluate("image => image.width") > 1.5 * before


def test_search(page: Page, report: Path) -> None:
    page.goto(report.as_uri())
    page.get_by_label("Search").fill("STEADY")
    expect(page.locator("h2:visible")).to_have_text(["Passed"])


def test_fits_a_phone(page: Page, report: Path) -> None:
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(report.as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_reads_without_scripts(browser: Browser, report: Path) -> None:
    with browser.new_context(java_script_enabled=False, offline=True) as context:
        page = context.new_page()
        page.goto(report.as_uri())
        assert page.locator(".difference img").is_visible()


def test_a_review_shows_what_changed_came_and_went(
    page: Page, alertshot: Callable[..., None], tmp_path: Path
) -> None:
    spec = tmp_path / "spec.json"
    write_spec(spec, {"steady": "Saved", "edited": "Delete", "gone": "Old"})
    git = ["git", "-C", tmp_path, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "-A"], ["commit", "-m", "One"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    write_spec(spec, {"steady": "Saved", "edited": AWKWARD, "fresh": "New"})
    alertshot("test", spec, "--since", "HEAD", "--report", tmp_path / "report", status=1)

    page.goto((tmp_path / "report/index.html").as_uri())
    expect(page.locator("h2")).to_have_text(["Changed", "Added", "Removed", "Unchanged"])
    expect(page.locator(".changed p")).to_contain_text(f"the title was 'Delete' and is '{AWKWARD}'")
    captions = page.locator("figcaption:visible")
    expect(captions).to_have_text(["Before", "After", "Difference", "After", "Before"])
    pictures = page.locator("img:visible")
    expect(pictures).to_have_count(5)
    for picture in pictures.all():
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_js_property("naturalWidth", 320)
