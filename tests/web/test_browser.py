"""The served pages in headless Chromium."""

from importlib.util import find_spec

import pytest

from covercheck.display import render_html
from covercheck.samples import STEP3_DIR
from covercheck.step3 import load_step3
from covercheck.validators.store import ref_and_text
from tests.examples import ROW, TABLE, as_json, message, record
from tests.shared import DATA, needs_shared, require_tool

QUESTION = "?code=A4200_1&insurers=samsung&insurers=meritz"
MARKUP = '<img src="x" onerror="document.title = 1">'


@pytest.fixture(scope="module")
def tools():
    require_tool(find_spec("playwright"), "the browser tests need Playwright, from the dev extra")
    from tools import screenshot

    require_tool(screenshot.find_chromium(), "the browser tests need Chromium on PATH")
    return screenshot


@pytest.fixture(scope="module")
def browser(tools):
    with tools.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def address(tools, tmp_path_factory):
    """The samples to pick from, and a faulty store for pasted messages."""
    records = [
        record("EV:samsung:A4200_1:01", f"{MARKUP}\u202e") | {"doc_type": "약관", "page": 12},
        record("EV:meritz:A4200_1:01", "첫째 글"),
        record("EV:meritz:A4200_1:01", "둘째 글"),
    ]
    store = tmp_path_factory.mktemp("store")
    (store / "all_evidence_store.jsonl").write_text("\n".join(map(as_json, records)), "utf-8")
    with tools.serving("--input-dir", STEP3_DIR, "--store", store) as address:
        yield address


@pytest.fixture
def page(browser):
    """Fails the test on a script error or a breach of the content security policy."""
    complaints = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and complaints.append(line))
        yield page
    assert complaints == []


def button(page, row, label):
    return page.locator("tr", has_text=row).get_by_role("button", name=label).first


def paste(page, address, document):
    page.goto(address + "paste")
    page.get_by_label("An EX3 message").fill(as_json(document))
    page.keyboard.press("Control+Enter")
    page.locator(".message").wait_for()


def background(locator):
    colour = locator.evaluate("cell => getComputedStyle(cell).backgroundColor")
    return [int(part) for part in colour.removeprefix("rgb(").removesuffix(")").split(",")]


def check_lazy_loading(page, address, folder):
    records = {ref_and_text(each)[0]: each for each in load_step3(folder).store_records()}
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    page.get_by_label("Coverage").select_option("A4200_1")
    page.locator("[name=insurers]").nth(0).select_option("samsung")
    page.locator("[name=insurers]").nth(1).select_option("meritz")
    page.locator("#results:not([aria-busy]) h2", has_text="삼성화재 vs 메리츠화재 암").wait_for()

    before = page.locator("html").text_content()
    cited = page.locator("[data-ref]").evaluate_all("all => all.map(li => li.dataset.ref)")
    assert {ref.split(":")[2] for ref in cited} == {"A4200_1"}
    assert not [ref for ref in cited if ref_and_text(records[ref])[1] in before]
    assert not [url for url in requests if "/store/" in url]

    shown = {}
    for label in ("근거 보기", "보장내용 보기"):
        clicked = button(page, "보장금액", label)
        clicked.click()
        panel = page.locator("#" + clicked.get_attribute("aria-controls"))
        panel.locator("blockquote").first.wait_for()
        for item in panel.locator("li").all():
            source = records[ref := item.get_attribute("data-ref")]
            shown[ref] = item.locator("blockquote").text_content()
            assert shown[ref] == ref_and_text(source)[1]
            assert f"{source['doc_type']} {source['page']}쪽" in item.inner_text()
    assert {ref.rpartition(":A")[0] for ref in shown} > {"EV:samsung", "EV:meritz"}
    assert all(url.startswith(address) for url in requests)
    return shown


@needs_shared
def test_real_source_text_is_absent_until_clicked_and_then_right(tools, page):
    with tools.serving("--input-dir", DATA / "step3") as address:
        shown = check_lazy_loading(page, address, DATA / "step3")
    # Each insurer's proposal writes the same amount in its own way.
    assert "3,000만원" in shown["EV:samsung:A4200_1:01"]
    assert "3천만원" in shown["EV:meritz:A4200_1:01"]


def test_sample_source_text_is_absent_until_clicked_and_then_right(page, address):
    check_lazy_loading(page, address, STEP3_DIR)


def test_the_keyboard_picks_opens_and_closes(page, address):
    page.goto(address + QUESTION)
    page.get_by_label("Against").focus()
    page.keyboard.press("ArrowDown")
    page.locator("h2", has_text="삼성화재 vs KB손해보험").wait_for()
    assert "insurers=kb" in page.url

    page.get_by_label("Basis").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.locator("blockquote").first.wait_for()
    assert page.locator(":focus").get_attribute("aria-expanded") == "true"
    page.keyboard.press("Space")
    assert page.locator("blockquote:visible").count() == 0


def test_each_source_shows_its_text_or_its_own_problem(page, address):
    refs = ["EV:samsung:A4200_1:01", "EV:meritz:A4200_1:01", "EV:meritz:A4200_1:09"]
    paste(page, address, message({"/title": MARKUP, f"{ROW}/meta/evidence_refs": refs}))
    assert "ref-ambiguous" in page.get_by_label("Findings").inner_text()
    assert button(page, "보장금액", "보장내용 보기").is_disabled()

    button(page, "보장금액", "근거 보기").click()
    page.locator("blockquote").wait_for()
    found, ambiguous, absent = page.locator("table li").all_inner_texts()
    assert "약관 12쪽" in found
    assert found.endswith(MARKUP + "\\u202e")
    assert "names 2 different texts" in ambiguous
    assert "the store has no" in absent
    assert "째 글" not in page.content()
    assert page.locator("img").count() == 0


def test_a_failed_fetch_is_said_and_can_be_tried_again(page, address):
    page.goto(address + QUESTION)
    page.route("**/store/**", lambda route: route.abort())
    button(page, "보장금액", "근거 보기").click()
    page.get_by_text("The server does not answer").first.wait_for()
    page.unroute("**/store/**")
    button(page, "보장금액", "근거 보기").click(click_count=2)
    page.locator("blockquote").first.wait_for()
    assert page.locator(".problem").count() == 0


def test_the_static_page_has_its_shades_and_lists_refs_without_a_script(page):
    edits = {
        f"{ROW}/is_header": True,
        f"{ROW}/cells/1/meta": {"status": "UNCONFIRMED"},
        f"{ROW}/cells/2/meta": {"status": "NOT_AVAILABLE"},
    }
    page.set_content(render_html(message(edits)))
    grey, red = (page.locator("td", has_text=words) for words in ("미확인", "값 없음"))
    assert max(background(grey)) - min(background(grey)) < 4 < 255 - max(background(grey))
    assert background(red)[0] - max(background(red)[1:]) > 10
    assert grey.evaluate("cell => getComputedStyle(cell).fontWeight") == "700"

    ref = page.get_by_text("EV:meritz:A4200_1:01")
    assert not ref.is_visible()
    button(page, "보장금액", "근거 보기").click()
    assert ref.is_visible()


@pytest.mark.parametrize("insurers", [2, 8])
def test_a_phone_never_scrolls_the_page_sideways(page, address, insurers):
    page.set_viewport_size({"width": 360, "height": 740})
    edits = {
        f"{TABLE}/columns": ["구분", *["한화손해보험"] * insurers],
        f"{ROW}/cells": [{"text": "보장금액"}, *[{"text": "가" * 40}] * insurers],
    }
    paste(page, address, message(edits))
    button(page, "보장금액", "근거 보기").click()
    page.locator("blockquote").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
