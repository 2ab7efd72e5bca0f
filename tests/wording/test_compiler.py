"""Inflection, and what someone who edits the policy is told about a mistake."""

import pytest
import yaml

from tools.generate.inflection import any_form, conjugate
from tools.generate.phrases import PolicyError, compile_policy

ENTRY = {"name": "praise", "patterns": ["<good>*"], "examples": ["좋아요"]}


@pytest.fixture
def contracts(tmp_path):
    """A small policy that compiles."""
    files = {
        "phrases/policy": {"kinds": ["praise"], "everyday": ["보장"]},
        "phrases/vocabulary": {"words": {"good": "좋다 | 낫다"}},
        "phrases/allowances": {"allowed": [ENTRY | {"patterns": ["<insurer> 좋은 보험"]}]},
        "phrases/praise": {"alternative": "State the term.", "forbidden": [ENTRY]},
    }
    (tmp_path / "phrases").mkdir()
    for name, content in files.items():
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(content), "utf-8")
    assert compile_policy(tmp_path)["forbidden"]
    return tmp_path


def error_with(contracts, name, content):
    text = content if isinstance(content, str) else yaml.safe_dump(content)
    (contracts / "phrases" / f"{name}.yaml").write_text(text, "utf-8")
    with pytest.raises(PolicyError) as caught:
        compile_policy(contracts)
    return str(caught.value)


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("(좋다 | 낫다", "a '(' is never closed"),
        ("좋다)", "')' closes nothing"),
        ("좋다 | | 낫다", "a choice is empty"),
        ("<god>", "there is no word list <god>"),
        ("좋아*", "'좋아' takes no ending: write the dictionary form, as in 크다"),
        ("좋다+", "the pattern ends too early"),
        ("* 좋다", "'*' cannot stand here"),
        ("좋다 ~500 낫다", "a gap is at most 80 characters long"),
        ("좋다? ~5", "a pattern needs a word that is not optional"),
        ("not-after(~3) 좋다", "an ending and not-after(...) take plain words only"),
        ("<insurer> ~5 <insurer>", "a pattern needs a word that is not optional"),
        ("<number>*", "only a word can take an ending"),
    ],
)
def test_a_bad_pattern_is_named_with_its_file_entry_and_cause(contracts, pattern, cause):
    kind = {"alternative": "-", "forbidden": [ENTRY | {"patterns": [pattern]}]}
    assert error_with(contracts, "praise", kind) == f"praise.yaml: praise: {pattern}: {cause}"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "praise",
            {"alternative": "-", "forbidden": [{"name": "praise", "patterns": ["좋다"]}]},
            "praise.yaml: $.forbidden[0]: 'examples' is a required property",
        ),
        ("allowances", {"allowed": [ENTRY | {"kinds": ["prize"]}]}, "praise: no kind 'prize'"),
        ("vocabulary", "words: {good: 좋다, good: 낫다}", "the key 'good' appears twice"),
        ("vocabulary", "words: [", "vocabulary.yaml: while parsing"),
        ("vocabulary", {"words": {"good": "<good>"}}, "in <good>: it cites itself"),
        ("vocabulary", {"words": {"good": "좋다", "bad": "나쁘다"}}, "uses the word list <bad>"),
        ("vocabulary", {"words": {"insurer": "다라"}}, "<insurer> is already defined"),
        ("blame", {}, "blame.yaml: policy.yaml does not list it"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(contracts, name, content, message):
    assert message in error_with(contracts, name, content)


def test_a_new_entry_leaves_every_other_generated_line_as_it_was(contracts):
    before = compile_policy(contracts)
    entries = [ENTRY | {"name": "gift", "patterns": ["<insurer> ~4/<good> 선물"]}, ENTRY]
    kind = {"alternative": "State the term.", "forbidden": entries}
    (contracts / "phrases" / "praise.yaml").write_text(yaml.safe_dump(kind), "utf-8")
    after = compile_policy(contracts)
    assert after != before
    assert all(set(before[file]) <= set(after[file]) for file in before)


@pytest.mark.parametrize(
    ("word", "ending", "forms"),
    [
        ("낫다", "어요", {"나아요"}),
        ("낫다", "은", {"나은"}),
        ("낫다", "습니다", {"낫습니다"}),
        ("크다", "었다", {"컸다"}),
        ("크다", "습니다", {"큽니다"}),
        ("싸다", "어요", {"싸요"}),
        ("나쁘다", "어", {"나빠"}),
        ("빠르다", "어요", {"빨라요"}),
        ("따르다", "어", {"따라"}),
        ("길다", "은", {"긴"}),
        ("길다", "음", {"긺"}),
        ("길다", "으면", {"길면"}),
        ("들다", "으세요", {"드세요"}),
        ("가볍다", "어요", {"가벼워요"}),
        ("좁다", "은", {"좁은"}),
        ("싣다", "으면", {"실으면"}),
        ("주다", "는다", {"준다"}),
        ("되다", "어", {"돼", "되어"}),
        ("유리하다", "어", {"유리해", "유리하여"}),
    ],
)
def test_conjugation(word, ending, forms):
    assert conjugate(word, ending) == forms


def test_a_stem_of_one_syllable_is_not_a_form():
    assert "크" not in any_form("크다")
    assert {"커", "큰", "크고"} <= any_form("크다")


def test_english_forms():
    assert any_form("qualify") == {"qualify", "qualifies", "qualified", "qualifying"}
    assert any_form("rate") == {"rate", "rates", "rated", "rating"}
