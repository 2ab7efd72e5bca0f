import pickle

import pytest

from covercheck import ContractError, Validator, serialize
from covercheck.engine import (
    CompareEngine,
    CompareRowBuilder,
    CompareTableBuilder,
    InMemoryCanonicalStore,
    InMemoryEvidenceStore,
    InvalidInputError,
    Step3Data,
)
from covercheck.engine.types import AddedInsurer, CompareInput, CompareValue, Evidence
from tests.engine.records import CODE, compose, record, request, texts, write_step3

NH = {"nh": {"name": "NH농협손해보험", "aliases": ["농협손보"]}}
SETTINGS = ("[insurers.nh]", 'name = "NH농협손해보험"', 'aliases = ["농협손보"]')
RECORDS = [record(insurer="nh"), record(insurer="kb", amount="1천만원")]


@pytest.mark.parametrize("file", ["covercheck.toml", "elsewhere/team.toml"])
def test_from_settings_to_a_checked_answer(cli, folder, write, file):
    for each in RECORDS:
        write_step3(folder / "data" / "scope_v3", each["insurer_key"], [each])
    assert "nh_step3" in cli("build").err
    assert cli("compare", CODE, "--insurers", "nh").status == 2

    config = ["--config", write(file, *SETTINGS)][: 2 * ("/" in file)]
    built = cli("build", *config)
    assert (built.err, "[Insurers] kb, nh" in built.out) == ("", True)
    assert cli("check", "data/compare_v1", "--strict", *config).status == 0
    assert cli("facts", "--insurers", "농협손보", *config).report["insurer"] == "nh"
    compare = ["compare", CODE, "--insurers", "NH", "kb", "--basis", "proposal", *config]
    assert "NH농협손해보험" in cli(*compare).out
    assert cli(*compare, "--format", "json").report["results"]["NH"]["status"] == "success"
    store = ["--store", "data/compare_v1"]
    answer = cli(*compare, "--format", "ex3", *store)
    assert texts(answer.report)["보장금액"] == ["2,000만원", "1,000만원"]
    assert cli("check", "-", "--strict", *store, *config, stdin=answer.out.encode()).status == 0


def test_from_python_and_only_where_it_was_added():
    data = pickle.loads(pickle.dumps(Step3Data(RECORDS, added_insurers=NH)))
    assert data.insurers == ("KB", "NH")
    assert Validator(data.store_records(), insurers=NH).validate(compose(data)).findings == []
    typed = CompareInput(CODE, data.insurers, "proposal")
    response = CompareEngine(data, data).compare(typed)
    assert serialize(response)["results"]["NH"]["value"]["amount"] == 20_000_000
    row = CompareRowBuilder(added_insurers=NH).build_row(RECORDS[0])
    assert CompareTableBuilder(added_insurers=NH).build_table([row]).insurers == ["nh"]

    plain = Step3Data(RECORDS[1:])
    for asked in (typed, request("NH")):
        with pytest.raises(InvalidInputError):
            CompareEngine(plain, plain).compare(asked)
    with pytest.raises(InvalidInputError):
        CompareInput(CODE, ["NH"])
    with pytest.raises(ContractError):
        Step3Data(RECORDS)


def test_over_a_teams_own_stores():
    found = CompareValue(10_000), Evidence("약관", "policy-1")
    evidence = InMemoryEvidenceStore({(CODE, AddedInsurer("NH")): found})
    engine = CompareEngine(InMemoryCanonicalStore({CODE: "암진단비"}), evidence, added_insurers=NH)
    assert engine.compare(request("NH")).results["NH"].value.amount == 10_000


def test_a_bad_setting_names_its_fault(cli, write):
    with pytest.raises(InvalidInputError, match="name"):
        Step3Data([], added_insurers={"nh": {}})
    write("covercheck.toml", "[insurers.nh]", 'name = "삼성화재"')
    assert cli("facts") == (2, "", "covercheck: insurers samsung and nh are both called 삼성화재\n")
