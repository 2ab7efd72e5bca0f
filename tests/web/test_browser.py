"""The served pages in headless Chromium."""

import re
from importlib.util import find_spec

import pytest

from covercheck.display import render_html
from covercheck.samples import STEP3_DIR
from covercheck.step3 import load_step3
from covercheck.validators.insurers import BUILT_IN_INSURERS
from covercheck.validators.store import ref_and_text
from covercheck.web.answers import Answers
from covercheck.web.playground import playground_app
from tests.examples import ROW, TABLE, as_json, message, record
from tests.shared import DATA, needs_shared, require_tool

pytestmark = pytest.mark.slow

QUESTION = "?code=A4200_1&insurers=samsung&insurers=meritz"
COMPLAINTS = []
MARKUP = '<img src="x" onerror="document.title = 1">'


@pytest.fixture(scope="module")
def tools():
    require_tool(find_spec("playwright"), "the browser tests need Playwright, from the dev extra")
    from tools import screenshot

    require_tool(screenshot.find_chromium(), "the browser tests need Chromium on PATH")
    return screenshot


@pytest.fixture(scope="module")
def tab(tools):
    """One for all the tests, since each new one starts a process."""
    with tools.chromium() as browser:
        tab = browser.new_page()
        tab.set_default_timeout(15_000)
        tab.on("pageerror", lambda error: COMPLAINTS.append(error))
        tab.on("console", lambda line: "Security Policy" in line.text and COMPLAINTS.append(line))
        yield tab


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
    with tools.serving(playground_app(Answers(load_step3(STEP3_DIR)), store)) as address:
        yield address


@pytest.fixture(scope="module")
def six(tools, tmp_path_factory):
    """The address of a server with six insurers' real data."""
    folder = tmp_path_factory.mktemp("step3")
    for path in DATA.glob("step3*/*.jsonl"):
        (folder / path.name).symlink_to(path)
    with tools.serving(playground_app(Answers(load_step3(folder)))) as address:
        yield address


@pytest.fixture
def page(tab):
    """Fails the test on a script error or a breach of the content security policy."""
    COMPLAINTS.clear()
    tab.set_viewport_size({"width": 1280, "height": 720})
    yield tab
    tab.unroute_all()
    assert COMPLAINTS == []


def button(page, row, label):
    return page.locator("tr", has_text=row).get_by_role("button", name=label).first


def paste(page, address, document):
    page.goto(address + "paste")
    page.get_by_label("An EX3 message").fill(as_json(document))
    page.keyboard.press("Control+Enter")
    page.locator(".message").wait_for()


def question(first, second):
    return f"?code=A4200_1&insurers={first}&insurers={second}"


def choose(page, place, insurer):
    page.locator("[name=insurers]").nth(place).select_option(insurer)


def shown(page, title):
    """Waits for the answer with this title, and gives the form's choice."""
    page.locator("#results:not([aria-busy]) h2", has_text=title).wait_for()
    return page.locator("select").evaluate_all("all => all.map(select => select.value)")


def opened(page, clicked):
    clicked.click()
    panel = page.locator(f"#{clicked.get_attribute('aria-controls')}:not([aria-busy])")
    panel.locator("blockquote").first.wait_for()
    return panel


def background(locator):
    colour = locator.evaluate("cell => getComputedStyle(cell).backgroundColor")
    return [int(part) for part in colour.removeprefix("rgb(").removesuffix(")").split(",")]


def test_source_text_is_absent_until_clicked_and_then_right(page, address):
    records = {ref_and_text(each)[0]: each for each in load_step3(STEP3_DIR).store_records()}
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address + QUESTION)

    before = page.locator("html").text_content()
    cited = page.locator("[data-ref]").evaluate_all("all => all.map(li => li.dataset.ref)")
    assert {ref.split(":")[2] for ref in cited} == {"A4200_1"}
    assert not [ref for ref in cited if ref_and_text(records[ref])[1] in before]
    assert not [url for url in requests if "/store/" in url]

    refs = set()
    for label in ("근거 보기", "보장내용 보기"):
        for item in opened(page, button(page, "보장금액", label)).locator("li").all():
            refs.add(ref := item.get_attribute("data-ref"))
            assert item.locator("blockquote").text_content() == ref_and_text(records[ref])[1]
            assert f"{records[ref]['doc_type']} {records[ref]['page']}쪽" in item.inner_text()
    assert {ref.rpartition(":A")[0] for ref in refs} > {"EV:samsung", "EV:meritz"}
    assert all(url.startswith(address) for url in requests)


@needs_shared
@pytest.mark.parametrize("pair", [("lotte", "db"), ("meritz", "samsung"), ("heungkuk", "kb")])
def test_every_text_says_whose_it_is(page, six, pair):
    page.goto(six + question(*pair))
    names = [BUILT_IN_INSURERS.names[key] for key in pair]
    for key, name in zip(pair, names, strict=True):
        panel = opened(page, page.get_by_role("button", name=f"{name} 보장내용 보기"))
        assert panel.locator("li").get_attribute("data-ref") == f"PD:{key}:A4200_1"

    panel = opened(page, button(page, "보장금액", "근거 보기"))
    assert panel.locator("h4").all_inner_texts() == names
    for key, group in zip(pair, panel.locator("ul").all(), strict=True):
        text = group.inner_text()
        assert set(re.findall("EV:([a-z]+)", text)) == {key}
        assert re.search(r"가입설계서 [\d, ]+쪽", text)
        assert re.search("3,000|3천만", text) or key == "heungkuk"
        variants = {"lotte": {"남성", "여성"}, "db": {"40세 이하", "41세 이상"}}.get(key, set())
        places = " ".join(group.locator("li span").all_inner_texts())
        assert set(re.findall(r"[남여]성|\d+세 이[상하]|기본형|[a-z]+", places)) == variants


@needs_shared
def test_back_goes_to_the_previous_choice_and_paste_keeps_it(page, six):
    page.goto(six + question("samsung", "meritz"))
    choose(page, 1, "db")
    shown(page, "삼성화재 vs DB손해보험")
    page.get_by_label("Variant").select_option("over41")
    narrowed = shown(page, "삼성화재 vs DB손해보험")
    assert "40세 이하" not in page.locator(".message").inner_text()
    assert narrowed == ["A4200_1", "samsung", "db", "proposal", "over41"]
    choose(page, 1, "kb")
    assert shown(page, "삼성화재 vs KB손해보험")[-1] == ""

    page.go_back()
    assert shown(page, "삼성화재 vs DB손해보험") == narrowed
    page.get_by_role("link", name="Paste").click()
    page.get_by_role("link", name="Compare").click()
    assert shown(page, "삼성화재 vs DB손해보험") == narrowed
    page.evaluate("history.go(-4)")
    assert shown(page, "삼성화재 vs 메리츠화재")[1:3] == ["samsung", "meritz"]


@needs_shared
def test_choosing_the_other_insurer_swaps_them_and_the_old_table_goes_at_once(page, six):
    page.goto(six + question("kb", "heungkuk"))
    waiting = []
    page.route("**/answer?*", lambda route: waiting.append(route))
    with page.expect_request("**/answer?*"):
        choose(page, 0, "heungkuk")
    assert page.locator("#results").inner_text() == ""
    [route] = waiting
    route.continue_()
    assert shown(page, "흥국화재 vs KB손해보험")[1:3] == ["heungkuk", "kb"]


@needs_shared
def test_only_the_chosen_insurers_variants_are_offered_in_korean(page, six):
    page.goto(six + question("kb", "samsung"))
    variant = page.get_by_label("Variant")
    assert not variant.is_visible()
    for key, name, offered in [
        ("lotte", "롯데", {"남성", "여성"}),
        ("db", "DB", {"40세 이하", "41세 이상"}),
    ]:
        choose(page, 1, key)
        shown(page, f"vs {name}")
        assert variant.is_visible()
        assert set(variant.locator("option").all_inner_texts()) == {"전체", *offered}


@needs_shared
def test_the_policy_basis_says_why_it_shows_so_little(page, six):
    page.goto(six + question("lotte", "db"))
    assert page.locator(".explanation").count() == 0
    page.get_by_label("Basis").select_option("policy")
    shown(page, "롯데손해보험 vs DB손해보험")
    assert "가입금액이 없고" in page.locator(".explanation").inner_text()
    assert "가입설계서 기준" not in page.locator("#results").text_content()


@needs_shared
@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_on_a_phone_no_button_is_covered_or_clipped(page, six, text_size):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(six + question("lotte", "db"))
    page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    # Going backwards scrolls each button to the top edge, where a heading could cover it.
    hidden = page.locator(".message button:enabled").evaluate_all(
        """all => all.reverse().filter(button => {
            button.scrollIntoView();
            const {left, right, top, bottom} = button.getBoundingClientRect();
            const inside = [[left + 8, top + 8], [right - 8, bottom - 8]];
            return button.scrollWidth > button.clientWidth
                || inside.some(point => document.elementFromPoint(...point) !== button);
        }).map(button => button.textContent)"""
    )
    assert (hidden, page.evaluate("document.documentElement.scrollWidth")) == ([], 320)


def test_on_paste_no_rule_is_hidden_behind_another_rules_repeats(page, address):
    extra = {f"/key_{number}": 1 for number in range(61)}
    paste(page, address, message(extra | {"/timestamp": "2026-03-02T09:30:00"}))
    findings = page.get_by_label("Findings")
    assert "timestamp-offset" in findings.inner_text()
    assert findings.inner_text().count('"key_') == 1
    assert re.search(r"line 1, column \d+", findings.inner_text())
    findings.get_by_text("60 more of this rule").click()
    assert findings.inner_text().count('"key_') == 51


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
    page.goto("about:blank")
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
