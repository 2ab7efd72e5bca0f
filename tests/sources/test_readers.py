"""What is read in each kind of file. Every sample is invented, and «marks» what is to be found."""

import json
import re
import unicodedata

import pytest

from covercheck.sources.wording import check_text
from covercheck.validators.text.phrases import PhrasePolicy
from covercheck.validators.text.values import find_values
from tests.shared import SHARED, needs_shared

# A phrase of our own, so that these tests of places do not move with the policy.
POLICY = PhrasePolicy(["오늘만 특가", "flash sale"])

PYTHON = [
    'x = "😀 «오늘만 특가»"',
    "x = '''첫 줄\n  «오늘만\n  특가»'''",
    'x = f"{name!r:>{width}} «오늘만 특가» {{참고}}"',
    'x = f"{row["이름"]} «오늘만 특가»"',
    "x = f\"{'«오늘만 특가»' if sale else ''}\"",
    "x = f\"«오늘만 {'정가' if full else '특가»'}\"",
    'x = (\n  "«오늘만 "  # 설명\n  f"특가» {n}"\n)',
    'x = "«오늘만" + " " + ("특가»" + rest)',
    r'x = "\t\"«\uc624늘만\x20특\N{HANGUL SYLLABLE GA}»"',
    r'x = "«\uc624\ub298\ub9cc \ud2b9\uac00»"',
    'x = "«오늘\\\n만 특가»"',
    r'x = r"\n «오늘만 특가»", r"\uc624늘만 특가"',
    'x = "<p><b>«오늘만</b> 특가»</p>"',
    'show(title="«오늘만 특가»", rows={"«오늘만 특가»": ["«오늘만 특가»"]})',
    'type Row = dict\nmatch x:\n  case 1: y = "«오늘만 특가»"',
    '"""오늘만 특가"""\ndef f():\n  "오늘만 특가"\n  오늘만특가 = 1  # 오늘만 특가',
    '("오늘만" "특가")',
    'x = ["오늘만", "특가"], "flash sale", "{오늘만특가}"',
    'x = "오늘만 특가"  # covercheck: ignore\ny = "«오늘만 특가»"',
    'x = """\n오늘만 특가\n"""  # covercheck: ignore',
    'x = (\n"«오늘만 특가»"\n" 안내"  # covercheck: ignore\n)',
    'x = "«오늘만 특가» # covercheck: ignore"',
]
SCRIPT = [
    "const x = '😀 «오늘만 특가»', y = \"«오늘만 특가»\"",
    "const x = `${a.b} «오늘만\n특가» ${c ? `«오늘만 특가»` : d}`",
    r'x = "\'«\u{c624}\ub298만\x20특가»"',
    "x = '«오늘만 ' /* 설명 */ + '특가»'",
    "// 오늘만 특가\n/** 오늘만 특가 */\nconst 오늘만특가 = /오늘만 특가['\"]/, y = a / b / c",
    "import x from './오늘만 특가'",
    "x = 'http://예시/«오늘만 특가»'",
    "x = '오늘만 특가' // covercheck: ignore",
]
JSX = [
    "<p>«오늘만 특가»</p>",
    "<p>\n  «오늘만\n  특가»\n</p>",
    "<p>«오늘<b>만</b>{' '}\n<em><Mark>특</Mark></em>가»</p>",
    "<p>«오늘만 <Strong>특가»</Strong></p>",
    "<p>«오늘만<br />특가»</p>",
    "<p>«오늘만{/* 설명 */}&nbsp;&#xD2B9;가»</p>",
    "<p>«오늘만 {sale ? '특가»' : '정가'}</p>",
    "<p>«오늘만 {sale && '특가»'}</p>",
    "<ul>{rows.map((row) => <li key={row}>«오늘만 특가»</li>)}</ul>",
    "<><Card title=\"«오늘만 특가»\" note={`«오늘만 특가»`} {...{a: '«오늘만 특가»'}} /></>",
    "<Card icon={<i>«오늘만 특가»</i>}><p>안내</p>«오늘만 특가»</Card>",
    '<a href="?a=1&b=2">Q&A // it\'s «오늘만 특가» &</a>',
    "<tr><td>오늘만</td><td>특가</td><Cell>오늘만</Cell><Cell>특가</Cell></tr>",
    "<p>{/* 오늘만 특가 */}flash sale</p>",
    "<p>\n오늘만 특가 {/* covercheck: ignore */}\n«오늘만 특가» // covercheck: ignore\n</p>",
]
TYPESCRIPT = [
    "const x = <string>'«오늘만 특가»'; function f<T>(a: T & U): T { return a! }",
    "export type * from 'a'; let a: import('a').B[] = f<typeof import('a')>('«오늘만 특가»')",
    "class A<in out T> { x = '«오늘만 특가»' }",
]
HTML = [
    "<!doctype html><title>«오늘만 특가»</title><p>A «flash sale»",
    "<p>😀 R&D &#x; «오늘<b>만</b>&nbsp;\n  &#53945;가»</p>",
    "<img alt='«오늘만 특가»' src='오늘만 특가'\n title=«오늘만특가»>",
    "<td>오늘만</td><td>특가</td><!-- 오늘만 특가 --><style>/* 오늘만 특가 */</style>",
    "<script>\n// 오늘만 특가\nif (a<b) x = '«오늘만 특가»'</script>",
    "<script>{% if a %}x = {{ a|tojson }};{% endif %} y = '«오늘만 특가»'</script>",
    '<script type="text/template"><p>«오늘만 특가»</p></script>',
    '<script type="application/ld+json">{"a": "«오늘만 특가»", "b": 1}</script>',
    "<script lang=ts>let a: string = '«오늘만 특가»'</script><p>{{ a ? '«오늘만 특가»' : '' }}</p>",
    "{# <p>오늘만 특가</p> #}<p>«오늘만 {% if a %}특가»{% endif %}</p>",
    "<p>오늘만 특가</p> <!-- covercheck: ignore -->\n<p>«오늘만 특가» covercheck: ignore</p>",
]
MARKDOWN = [
    "# «오늘만 특가»\n\nA «flash sale»\n",
    "> - 😀 **«오늘만**\n>   _특가»_",
    "[«오늘만](오늘만-특가 '설명') 특가» ![«오늘만 특가»](특가.png) «오늘만 특가»",
    "| 오늘만 | 특가 |\n|-|-|\n| a \\| b | «오늘만 특가» |\n| «오늘만 특가» | «오늘만 특가» |",
    "- 오늘만\n- 특가\n\n<!--\n오늘만 특가\n-->",
    "안내 <!-- 오늘만\n 특가 --> «오늘만&nbsp;<b>특가»</b>",
    "<div>\n«오늘만 특가»\n</div>",
    "```python\n# 오늘만 특가\nx = '«오늘만 특가»'\n```",
    "```\n«오늘만 특가»\n```\n\n    «오늘만 특가»",
    "---\ntitle: «오늘만 특가»\n---\n`«오늘만 특가»`",
    "오늘만 특가 <!-- covercheck: ignore -->\n«오늘만 특가»",
]
PLAIN = [
    "안내\n  «오늘만\n특가»\n\n오늘만\n\n특가\n\n«Flash sale»",
    "오늘만 특가 (covercheck: ignore)\n«오늘만 특가»",
]
SAMPLES = {
    ".py": PYTHON,
    ".js": SCRIPT,
    ".ts": SCRIPT + TYPESCRIPT,
    ".jsx": JSX,
    ".tsx": JSX,
    ".html": HTML,
    ".md": MARKDOWN,
    ".txt": PLAIN,
}


def marked_places(sample):
    lines = [re.split("[«»]", line) for line in re.split("\r\n?|\n", sample)]
    marks = [
        (number, len("".join(parts[:count])) + 1)
        for number, parts in enumerate(lines, 1)
        for count in range(1, len(parts))
    ]
    return list(zip(marks[::2], marks[1::2], strict=True))


@pytest.mark.parametrize(
    ("suffix", "sample"), [(suffix, each) for suffix in SAMPLES for each in SAMPLES[suffix]]
)
def test_what_is_shown_is_found_at_its_place(suffix, sample):
    for saved in (sample, sample.replace("\n", "\r\n"), unicodedata.normalize("NFD", sample)):
        found = check_text(re.sub("[«»]", "", saved), suffix, POLICY)
        assert [(each.start, each.end) for each in found] == marked_places(saved)


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".py", 'x = f"{a}이 {b}보다 보험료가 낮습니다"'),
        (".py", 'x = "%s이 %(b)s보다 보험료가 낮습니다" % names'),
        (".py", 'x = "{}이 {b.name}보다 보험료가 낮습니다".format(a, b=b)'),
        (".py", 'x = a + "이 " + b + "보다 보험료가 낮습니다"'),
        (".ts", "x = `${a}이 ${b}보다 ${gap}원 더 많습니다`"),
        (".tsx", "<p><Name of={a} />이 {b}보다 보험료가 낮습니다</p>"),
        (".tsx", "<p>{name} 보험료 {rank}위</p>"),
        (".html", "<p>{{ a }}이 {{ b|name }}보다 보험료가 낮습니다</p>"),
    ],
)
def test_a_placeholder_does_not_hide_its_sentence(suffix, text):
    [found] = check_text(text, suffix, POLICY)
    assert found.fault.rule == "forbidden-phrase"
    assert not re.search("삼성|500|3", found.fault.message + "".join(found.excerpt))


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".py", 'x = 1\ny = "닫히지 않음\n'),
        (".py", 'x = 1\ny = """닫히지 않음\n'),
        (".py", "x = 1\ny = “따옴표”\n"),
        (".js", "x = 1;\ny = `닫히지 않음"),
        (".ts", "x = 1;\n/* 닫히지 않음"),
        (".tsx", "x = 1;\ny = <p>닫히지 않음"),
        (".html", "<p>\n<!-- 닫히지 않음"),
        (".html", '<p>\n<a title="닫히지 않음>안내</a>'),
        (".html", "<p>\n<script>x = 1"),
        (".md", "안내\n<!-- 닫히지 않음"),
        (".txt", "안내\n" + "추천합니다".encode().decode("latin-1")),
    ],
)
def test_a_file_that_does_not_lex_is_reported(suffix, text):
    assert [(each.fault.rule, each.start[0]) for each in check_text(text, suffix, POLICY)] == [
        ("syntax", 2)
    ]


def test_the_rest_of_a_broken_file_is_still_read():
    found = check_text('x = "오늘만 특가"\ndef (:\n', ".py", POLICY)
    assert [each.fault.rule for each in found] == ["forbidden-phrase", "syntax"]


def test_long_sums_are_read_and_endless_nesting_is_refused():
    [found] = check_text("x = " + "a + " * 3000 + "'오늘만 특가'", ".js", POLICY)
    assert found.fault.rule == "forbidden-phrase"
    [found] = check_text("<b>" * 3000 + "안내" + "</b>" * 3000, ".jsx", POLICY)
    assert found.fault.rule == "limit"


@needs_shared
def test_sentences_keep_their_verdict_when_insurers_and_amounts_are_placeholders():
    policy, changed, tried = PhrasePolicy(), [], 0
    for line in (SHARED / "phrases/labelled.jsonl").read_text("utf-8").splitlines():
        sentence = template = json.loads(line)["text"]
        for value, start, end in reversed(find_values(sentence)):
            if value.kind == "amount":
                template = template[:start] + "{amount}" + template[end:]
        template = re.sub(r"\w+(?:화재|손해보험|해상)", "{name}", template)
        if template != sentence:
            tried += 1
            if bool(check_text(f"x = f{template!r}", ".py", policy)) != bool(policy.find(sentence)):
                changed.append(template)
    assert tried > 30 and len(changed) <= tried // 50, changed
