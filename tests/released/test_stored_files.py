"""Each numbered folder holds what a user stored with that release. All its content is invented."""

from pathlib import Path

import pytest

import covercheck
from covercheck.generated.models import CompareTable
from tests.shared import read_jsonl

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@each_release
def test_settings_store_and_baseline_still_give_a_green_check(release):
    settings = release / "covercheck.toml"
    summary = covercheck.Validator.from_config(settings).check(release)
    without_baseline = covercheck.Validator.from_config(settings, baseline=None).check(release)
    assert summary.findings == []
    assert summary.accepted == len(without_baseline.findings) > 0
    assert len(summary.files) == len(list(release.rglob("*.json*"))) - 1


@each_release
def test_a_table_still_opens_whole(release):
    [table] = read_jsonl(release / "built" / "compare_tables_v1.jsonl")
    assert covercheck.serialize(CompareTable.model_validate(table)) == table
