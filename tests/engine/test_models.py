import warnings

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from pydantic import ValidationError

from covercheck import serialize
from covercheck.generated import models
from tests.examples import example

NH = {"added_insurers": ["nh"]}


def test_a_route_answers_422_to_a_repeated_or_unknown_insurer():
    app = FastAPI()

    @app.post("/")
    def compare(request: models.CompareInput) -> models.CompareInput:
        return request

    def status(*insurers):
        body = {"canonical_coverage_code": "A1", "insurers": insurers}
        return TestClient(app).post("/", json=body).status_code

    assert [status("KB", "DB"), status("KB", "KB"), status("NH")] == [200, 422, 422]
    schemas = app.openapi()["components"]["schemas"]
    assert schemas["CompareInput"]["properties"]["insurers"]["uniqueItems"]
    assert schemas["Insurer"]["enum"] == list(models.Insurer)


@pytest.mark.parametrize("key", ["insurers", "product_keys", "variant_keys"])
def test_every_list_of_unique_items_is_held_to_it(key):
    table = example("compare-table")
    with pytest.raises(ValidationError, match="unique_items"):
        models.CompareTable.model_validate(table | {key: table[key] * 2})


def test_an_added_insurer_needs_the_context():
    record = example("evidence-record") | {"insurer": "nh", "evidence_ref": "EV:nh:A1:01"}
    model = models.EvidenceRecord.model_validate(record, context=NH)
    with warnings.catch_warnings(action="error"):
        assert serialize(model) == model.model_dump(mode="json", exclude_none=True) == record
    assert (model.insurer.name, model.insurer.value) == ("NH", "nh")
    with pytest.raises(ValidationError, match="2 validation errors"):
        models.EvidenceRecord.model_validate(record)
    for wrong in ({"insurer": "NH"}, {"evidence_ref": "EV:nh:A1"}, {"evidence_ref": "EV:x:A1:01"}):
        with pytest.raises(ValidationError):
            models.EvidenceRecord.model_validate(record | wrong, context=NH)
