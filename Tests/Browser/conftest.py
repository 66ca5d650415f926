"""Runs the command named by ALERTSHOT, and opens its pages offline in the system's Chromium."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, sync_playwright


@pytest.fixture(scope="session")
def command() -> str:
    if not os.environ.get("ALERTSHOT"):
        pytest.fail("set ALERTSHOT to the path of the built command")
    return str(Path(os.environ["ALERTSHOT"]).resolve())


@pytest.fixture(scope="session")
def alertshot(command: str) -> Callable[..., None]:
    def run(*arguments: str | Path, status: int = 0) -> None:
        result = subprocess.run([command, *arguments], capture_output=True, text=True, check=False)
        assert result.returncode == status, result.stdout + result.stderr

    return run


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not path:
        pytest.fail("install chromium, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """A page whose test fails if a script throws, opens a dialog or asks for the network."""
    context = browser.new_context(offline=True, viewport={"width": 1200, "height": 700})
    page = context.new_page()
    faults: list[str] = []
    urls: list[str] = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: urls.append(request.url))
    yield page
    context.close()
    assert faults == []
    assert [url for url in urls if not url.startswith(("file:", "data:"))] == []
