import re

import pytest

from covercheck.validators.catalogue import load_generated
from tests.examples import example, findings, store
from tests.shared import ROOT, SHARED, needs_shared

RULES = load_generated("rules.json")["rules"]


def run_example(entry, verdict):
    given = entry[verdict]
    document = given["text"] if "text" in given else example(entry["contract"], given)
    records = store(entry["store"]) if "store" in entry else None
    return findings(document, store=records, request=entry.get("request"))


@pytest.mark.parametrize("rule", RULES)
def test_the_bad_example_breaks_its_rule_alone(rule):
    reported = run_example(RULES[rule], "bad")
    assert {(each.rule, each.severity) for each in reported} == {(rule, RULES[rule]["severity"])}


@pytest.mark.parametrize("rule", RULES)
def test_the_good_example_is_clean(rule):
    assert run_example(RULES[rule], "good") == []


@pytest.mark.parametrize("rule", [r for r in RULES if RULES[r].get("contract") == "ex3-compare"])
def test_the_bad_example_is_found_in_a_message_that_also_breaks_the_schema(rule):
    entry = RULES[rule] | {"bad": RULES[rule]["bad"] | {"/extra": 1}}
    assert sorted({each.rule for each in run_example(entry, "bad")}) == sorted([rule, "schema"])


def test_the_code_reports_the_catalogues_rules_and_no_others():
    source = "".join(
        path.read_text("utf-8")
        for folder in ("validators", "covercheck/reading", "covercheck/checking")
        for path in (ROOT / folder).glob("*.py")
    )
    assert set(re.findall(r'Fault\(\s*"([a-z-]+)"', source)) == set(RULES)


@needs_shared
def test_every_promised_rule_id_exists():
    table = (SHARED / "interface.md").read_text("utf-8").partition("## Rule ids")[2]
    first_cells = "".join(re.findall(r"^\|([^|]*)\|", table, re.MULTILINE))
    promised = set(re.findall("`([a-z-]+)`", first_cells))
    assert len(promised) == 24
    assert promised <= set(RULES)


@pytest.mark.parametrize("rule", RULES)
def test_explain_prints_the_reason_and_both_examples(cli, rule):
    status, out, _ = cli("explain", rule)
    assert status == 0
    assert out.startswith(f"{rule} ({RULES[rule]['severity']})")
    assert "".join(RULES[rule]["reason"].split()) in "".join(out.split())
    assert "\nBad" in out and "\nGood" in out


def test_explain_lists_every_rule(cli):
    assert [line.split()[0] for line in cli("explain").out.splitlines()] == list(RULES)
