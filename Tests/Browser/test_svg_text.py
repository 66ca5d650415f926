"""The text of an SVG, as a browser finds and selects it. The sentences are model-written."""

import json

import pytest

SELECT = """([phrase]) => {
  if (!window.find(phrase)) return null;
  const box = getSelection().getRangeAt(0).getBoundingClientRect();
  return {text: getSelection().toString(), left: box.left, right: box.right};
}"""
INK = """() => {
  const box = document.querySelector("text").previousElementSibling.getBoundingClientRect();
  return {left: box.left, right: box.right};
}"""


@pytest.fixture
def show(alertshot, page, tmp_path):
    def open_drawing(locale, title):
        spec = tmp_path / "alert.json"
        spec.write_text(json.dumps({"locale": locale, "title": title}))
        alertshot("render", spec, "-o", tmp_path / "alert.svg", "--crop", "card")
        page.goto((tmp_path / "alert.svg").as_uri())

    return open_drawing


@pytest.mark.parametrize(
    ("locale", "title"),
    [
        ("en", "Delete this photo?"),
        ("ar", "حذف هذه الصورة"),
        ("he", "למחוק 3 תמונות?"),
        ("ja", "この写真を削除"),
    ],
)
def test_a_selection_covers_the_outlines(show, page, locale, title):
    show(locale, title)
    found = page.evaluate(SELECT, [title])
    ink = page.evaluate(INK)
    assert found["text"] == title
    assert found["left"] == pytest.approx(ink["left"], abs=3)
    assert found["right"] == pytest.approx(ink["right"], abs=3)


@pytest.mark.parametrize(
    ("locale", "title"),
    [
        ("en", "This photo will be removed from all of your devices"),
        ("ar", "لا يمكن التراجع عن هذا الإجراء بعد حذف الصورة"),
        ("zh-Hans", "照片将直接从所有设备上删除并且无法恢复"),
    ],
)
def test_a_search_goes_past_the_end_of_a_line(show, page, locale, title):
    show(locale, title)
    assert page.locator("tspan").count() > 1
    assert page.evaluate(SELECT, [title])["text"] == title


def test_the_text_paints_nothing(show, page):
    show("en", "Well done 🎉")
    with_text = page.locator("svg").screenshot()
    page.evaluate("document.querySelector('text').remove()")
    assert page.locator("svg").screenshot() == with_text
