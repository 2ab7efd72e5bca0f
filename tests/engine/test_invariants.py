"""What holds for any records. The conftest's profile seeds the draws."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from covercheck import Validator, serialize
from covercheck.engine import CompareEngine, CompareRowBuilder, CompareTableBuilder, Step3Data
from covercheck.engine.rows import row_document
from covercheck.engine.tables import table_document
from covercheck.engine.types import Insurer
from covercheck.testing import documents
from covercheck.validators import parse_amount, parse_ref
from covercheck.validators.store import Store
from covercheck.validators.text.values import find_amounts
from tests.engine.records import CODE, compose, record, request, section

INSURERS = ["LOTTE", "KB", "HANWHA"]
NAMES = [
    "암진단비",
    "3. 암진단비",
    "암진단비(유사암제외)",
    "12. 유사암진단비(2년50%)",
    "(갱신형)",
    "5. 깁스",
]
LINES = [
    "보장개시일 이후 암으로 진단받은 때 가입금액 지급(최초 1회한)",
    "유사암으로 진단받은 때 가입금액 지급(연간 3회한)",
    "※ 보장개시일: 계약일부터 60일이 지난 날의 다음 날",
    "※ 가입 후 4년 미만 20% 지급",
    "7천만원",
    "담보명",
    "문의 010-2345-6789",
]
statuses = st.sampled_from(["FOUND", "FOUND", "FOUND_GLOBAL", "CONFLICT", "UNKNOWN"])
codes = st.sampled_from([CODE, CODE, "A4210", None])
noise = st.text("암진단비()※-\n 1회한%.원", max_size=12)


@st.composite
def records(draw, code=codes):
    name = draw(st.sampled_from(NAMES))
    body = st.lists(st.sampled_from(LINES) | st.sampled_from(NAMES) | noise, max_size=4)
    return record(
        name,
        *("\n".join([name, *lines]) for lines in draw(st.lists(body, max_size=2))),
        insurer=draw(st.sampled_from(INSURERS)).lower(),
        code=draw(code),
        amount=draw(st.sampled_from(["2천만원", "2,000만원", "1억 5백만원", "000만원", None])),
        variant=draw(st.sampled_from(["default", "default", "male"])),
        doc_type=draw(st.sampled_from(["가입설계서", "가입설계서", "약관", "상품요약서"])),
        reduction=draw(statuses),
        waiting_period=draw(statuses),
    )


data_sets = st.builds(
    lambda first, rest: [first, *rest], records(st.just(CODE)), st.lists(records(), max_size=5)
)
bases = st.sampled_from(["policy", "proposal"])
quick = settings(max_examples=15)


@quick
@given(data_sets, bases)
def test_no_cell_has_a_value_without_its_own_insurers_evidence(sources, basis):
    data = Step3Data(sources)
    store, message = Store(data.store_records()), compose(data, *INSURERS, basis=basis)
    assert Validator(data.store_records()).validate(message).findings == []
    for row in section(message, "comparison_table")["rows"][1:]:
        for insurer, cell in zip(INSURERS, row["cells"][1:], strict=True):
            if cell.get("meta", {}).get("status") != "CONFIRMED":
                assert not re.search("[0-9]", cell["text"])
                continue
            refs = [
                r for r in row["meta"]["evidence_refs"] if parse_ref(r).insurer == insurer.lower()
            ]
            cited = [each for ref in refs for each in store.records(ref)]
            text = " ".join(each["snippet"] for each in cited)
            assert cited
            assert {each["doc_type"] for each in cited} <= (
                {"약관"} if basis == "policy" else {"약관", "가입설계서"}
            )
            if amount := parse_amount(cell["text"]):
                assert amount in find_amounts(text)
            else:
                assert set(re.findall("[0-9]+", cell["text"])) <= set(re.findall("[0-9]+", text))


@quick
@given(data_sets, bases)
def test_no_result_has_a_value_without_evidence(sources, basis):
    data = Step3Data(sources)
    response = CompareEngine(data, data).compare(request(*INSURERS, basis=basis))
    assert list(response.results) == INSURERS
    for insurer, result in response.results.items():
        own = [
            s for s in sources if (s["insurer_key"], s["coverage_code"]) == (insurer.lower(), CODE)
        ]
        amounts = {
            parse_amount(each["proposal_facts"]["coverage_amount_text"] or "") for each in own
        }
        if basis == "proposal" and len(amounts) == 1 and None not in amounts:
            assert [result.value.amount] == list(amounts) == find_amounts(result.evidence.excerpt)
        else:
            assert result.status != "success"


@quick
@given(data_sets, st.sets(st.sampled_from(INSURERS)))
def test_one_insurers_failure_leaves_the_rest(sources, failing):
    class Failing(Step3Data):
        def resolve(self, canonical_code, insurer, **scope):
            if insurer in failing:
                raise RuntimeError
            return super().resolve(canonical_code, insurer, **scope)

    data, asked = Step3Data(sources), request(*INSURERS, basis="proposal")
    sound = CompareEngine(data, data).compare(asked).results
    for insurer, result in CompareEngine(data, Failing(sources)).compare(asked).results.items():
        assert result.reason == "store_error" if insurer in failing else result == sound[insurer]


@quick
@given(data_sets.flatmap(lambda each: st.tuples(st.just(each), st.permutations(each))))
def test_input_order_changes_no_table_store_or_message(orders):
    def outputs(sources):
        table = CompareTableBuilder().build_table(map(CompareRowBuilder().build_row, sources))
        data = Step3Data(sources)
        response = CompareEngine(data, data).compare(request(*INSURERS, basis="proposal"))
        return serialize(table), data.store_records(), response, compose(data)["sections"]

    assert outputs(orders[0]) == outputs(orders[1])


@quick
@given(data_sets, st.sampled_from(INSURERS))
def test_an_insurers_refs_are_unique_and_ignore_the_other_insurers(sources, insurer):
    alone = Step3Data(each for each in sources if each["insurer_key"] == insurer.lower())
    stored = Step3Data(sources).store_records(Insurer(insurer))
    assert stored == alone.store_records()
    refs = [each.get("evidence_ref") or each["proposal_detail_ref"] for each in stored]
    assert len(set(refs)) == len(refs)
    assert "2345" not in str(stored)


@quick
@given(st.lists(documents("step3-coverage"), min_size=1, max_size=2))
def test_checked_records_give_a_table_without_errors(sources):
    """`build` relies on this, and does not check its table again."""
    table = table_document([row_document(source) for source in sources])
    assert Validator().validate(table).errors == []
