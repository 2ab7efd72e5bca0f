import pytest

from covercheck.diff import diff
from tests.diff.editing import copy_contracts, put, remove
from tests.shared import ROOT
from tools.check_versions import main, without_restatements

VERSION = "compare-input.yaml#/x-version"
BREAKING = ("compare-input.yaml#/required/-", "basis")
WIDENING = ("compare-input.yaml#/properties/note", {"type": "string"})
UNCONFIRMED = ("compare-input.yaml#/x-audit", True)
WORDING = ("compare-input.yaml#/description", "Other words.")


@pytest.fixture
def contracts(tmp_path):
    """Two contracts, which have just been released."""
    folder = copy_contracts(tmp_path / "contracts")
    for path in folder.glob("*.yaml"):
        if path.stem not in ("compare-input", "evidence-record", "common", "insurers", "settings"):
            path.unlink()
    put(folder, VERSION, "1.9.0")
    assert main(["--record"], tmp_path) == 0
    return folder


@pytest.mark.parametrize(
    ("edit", "version", "complaint"),
    [
        (WORDING, "1.9.0", None),
        (WORDING, "1.8.0", "went back from 1.9.0 to 1.8.0"),
        (WORDING, "2.0", "not MAJOR.MINOR.PATCH"),
        (WIDENING, "1.9.0", "raise x-version from 1.9.0 to 1.10.0"),
        (WIDENING, "1.9.1", None),
        (WIDENING, "1.10.0", None),
        (BREAKING, "1.9.0", "needs x-version 2.0.0"),
        (BREAKING, "1.10.0", "needs x-version 2.0.0"),
        (BREAKING, "2.0.0", None),
        (UNCONFIRMED, "1.10.0", "needs x-version 2.0.0"),
    ],
)
def test_a_version_must_fit_the_change(contracts, capsys, edit, version, complaint):
    put(contracts, *edit)
    put(contracts, VERSION, version)
    assert main([], contracts.parent) == (1 if complaint else 0)
    assert (complaint or "fits its changes") in capsys.readouterr().out.splitlines()[-1]


def test_a_shared_change_needs_a_bump_in_each_contract(contracts, capsys):
    remove(contracts, "insurers.yaml#/insurers/0")
    put(contracts, VERSION, "2.0.0")
    assert main([], contracts.parent) == 1
    out = capsys.readouterr().out
    assert "evidence-record: a breaking change" in out
    assert "compare-input: a breaking change" not in out


def test_a_contract_cannot_escape_by_losing_its_version(contracts):
    remove(contracts, VERSION)
    assert main([], contracts.parent) == 1


def test_a_removal_fails_until_it_is_recorded(contracts):
    (contracts / "evidence-record.yaml").unlink()
    assert main([], contracts.parent) == 1
    assert main(["--record"], contracts.parent) == 0
    assert main([], contracts.parent) == 0
    recorded = {path.name for path in contracts.parent.glob("tests/released/contracts-*/*")}
    assert recorded == {"common.yaml", "compare-input.yaml", "insurers.yaml"}


def test_a_missing_snapshot_is_not_a_pass(tmp_path):
    copy_contracts(tmp_path / "contracts")
    assert main([], tmp_path) == 2


def test_a_mark_that_the_release_lacked_is_no_break_but_a_further_use_of_one_is(contracts):
    put(contracts, "compare-input.yaml#/x-cites", "basis")
    assert main([], contracts.parent) == 0
    put(contracts, "compare-input.yaml#/properties/basis/x-text", "customer")
    assert main([], contracts.parent) == 1


def test_the_first_releases_documents_are_all_still_valid():
    first = ROOT / "tests" / "released" / "contracts"
    assert without_restatements(diff(first, ROOT / "contracts"), first).breaks == []
