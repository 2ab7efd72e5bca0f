import io
import re
from html.parser import HTMLParser

import pytest

from covercheck.display import render_html, render_text, view_message
from covercheck.display.text import draw_text
from covercheck.terminal import Painter, width
from tests.examples import KPI, NOTE, ROW, TABLE, message

SHOWN_FIELDS = [
    "/title",
    "/summary_bullets/0",
    "/sections/0/title",
    f"{KPI}/payment_type",
    f"{KPI}/limit_summary",
    f"{KPI}/conditions/waiting_period",
    f"{TABLE}/title",
    f"{TABLE}/columns/1",
    f"{ROW}/cells/0/text",
    f"{ROW}/cells/1/text",
    NOTE,
]
STATUSES = {
    f"{ROW}/cells/1": {"text": "확인 필요", "meta": {"status": "UNCONFIRMED"}},
    f"{ROW}/cells/2": {"text": "담보 없음", "meta": {"status": "NOT_AVAILABLE"}},
}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    @property
    def shape(self):
        return [(tag, sorted(attributes)) for tag, attributes in self.elements]


def test_the_example_in_the_terminal():
    assert render_text(message(), width=100).splitlines() == [
        "삼성화재 vs 메리츠화재 암진단비 비교",
        "- 두 보험사의 암진단비를 나란히 놓았습니다",
        "- 가입설계서에 적힌 금액입니다",
        "",
        "공통 조건",
        "  지급유형: 정액형",
        "  지급한도: 한도 표현 없음",
        "  면책기간: 90일",
        "  [ⓘ 근거 보기]",
        "",
        "암진단비 비교표",
        "  구분       삼성화재    메리츠화재   출처",
        "  --------   ---------   ----------   --------------------------------",
        "  보장금액   2,000만원   4,000만원    (보장내용 보기 불가) [근거 보기]",
        "",
        "유의사항",
        "  - 자세한 조건은 약관에서 확인하세요",
    ]


@pytest.mark.parametrize("columns", [40, 60, 80])
def test_a_narrow_terminal_wraps_and_loses_nothing(columns):
    drawn = render_text(message(dict.fromkeys(SHOWN_FIELDS, "쀍" * 70)), columns)
    assert max(map(width, drawn.splitlines())) <= columns
    assert drawn.count("쀍") == 70 * len(SHOWN_FIELDS)


def test_statuses_have_colour_and_words_in_the_terminal():
    paint = Painter(io.StringIO())
    paint.is_on = True
    drawn = draw_text(view_message(message(STATUSES | {f"{ROW}/is_header": True})), paint, 120)
    assert paint("확인 필요 (미확인)", "dim") in drawn
    assert paint("담보 없음 (값 없음)", "red") in drawn
    assert paint("보장금액", "bold") in drawn


def test_statuses_have_colour_and_words_in_html():
    html = render_html(message(STATUSES))
    assert ' class="grey">확인 필요 <small>미확인</small></td>' in html
    assert ' class="red">담보 없음 <small>값 없음</small></td>' in html


def test_html_buttons_are_disabled_without_refs():
    buttons = [each for tag, each in Page(render_html(message())).elements if tag == "button"]
    assert ["disabled" in button for button in buttons] == [False, True, False]


@pytest.mark.parametrize("pointer", SHOWN_FIELDS)
def test_markup_in_a_message_stays_text(pointer):
    markup = """</title></td>"'><b onclick="x()">굵게</b>&amp;<!--"""
    page = Page(render_html(message({pointer: markup})))
    assert page.shape == Page(render_html(message())).shape
    assert markup in page.text


@pytest.mark.parametrize("render", [render_text, render_html])
@pytest.mark.parametrize("control", "\x1b\x9b\r\x00\x08\u202e\u2066\u200f\u061c\u2028\ud800")
def test_control_characters_are_written_out(render, control):
    drawn = render(message(dict.fromkeys(SHOWN_FIELDS, f"앞{control}뒤")))
    assert control not in drawn
    assert len(re.findall(r"앞\\\w+뒤", drawn)) >= len(SHOWN_FIELDS)


def test_the_page_needs_nothing_else():
    html = render_html(message())
    page = Page(html)
    assert not [tag for tag, each in page.elements if tag == "script" or {"src", "href"} & {*each}]
    assert not re.search(r"url\(|@import|https?:", html)
