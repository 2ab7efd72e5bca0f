import re

import pytest
import yaml

from covercheck.validators import rules
from covercheck.validators.catalogue import load_generated
from tests.examples import example, findings, store
from tests.shared import ROOT, SHARED, needs_shared

RULES = load_generated("rules.json")["rules"]


def run_example(entry, verdict, folder):
    given = entry[verdict]
    document = given["text"] if "text" in given else example(entry["contract"], given)
    records = store(entry["store"]) if "store" in entry else None
    files = {name.replace("-", "_"): folder / f"{name}.txt" for name in entry.get("files", ())}
    for path, content in zip(files.values(), entry.get("files", {}).values(), strict=True):
        path.write_text(content, "utf-8")
    return findings(document, store=records, request=entry.get("request"), **files)


@pytest.mark.parametrize("rule", RULES)
def test_the_bad_example_breaks_its_rule_alone(rule, tmp_path):
    reported = run_example(RULES[rule], "bad", tmp_path)
    assert {(each.rule, each.severity) for each in reported} == {(rule, RULES[rule]["severity"])}


@pytest.mark.parametrize("rule", RULES)
def test_the_good_example_is_clean(rule, tmp_path):
    assert run_example(RULES[rule], "good", tmp_path) == []


@pytest.mark.parametrize("rule", [r for r in RULES if RULES[r].get("contract") == "ex3-compare"])
def test_the_bad_example_is_found_in_a_message_that_also_breaks_the_schema(rule, tmp_path):
    entry = RULES[rule] | {"bad": RULES[rule]["bad"] | {"/extra": 1}}
    assert sorted({each.rule for each in run_example(entry, "bad", tmp_path)}) == sorted(
        [rule, "schema"]
    )


def test_a_rule_is_one_module_and_one_catalogue_entry():
    modules = {path.stem for path in (ROOT / "validators" / "rules").glob("[!_]*.py")}
    assert modules == {rule.replace("-", "_") for rule in RULES}
    assert [rule.id for rule in rules.RULES] == list(RULES)


def test_each_check_reads_a_mark_that_exists():
    marks = yaml.safe_load((ROOT / "contracts" / "marks.yaml").read_bytes())["properties"]
    parts = [f"x-checked-as: {part}" for part in marks["x-checked-as"]["enum"]]
    for rule in rules.RULES:
        for check in rule.node_checks:
            assert set(check.reads) <= {*marks, *parts, "document", "deprecated"}
        for check in rule.text_checks:
            assert set(check.reads) <= {*marks["x-text"]["enum"], "plain"}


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
