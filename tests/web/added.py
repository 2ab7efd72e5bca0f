"""An insurer that only the settings know, with another's invented data."""

import json

NH = {"nh": {"name": "NH농협손해보험"}}
NH_SETTINGS = '[insurers.nh]\nname = "NH농협손해보험"'


def with_nh(document):
    text = json.dumps(document, ensure_ascii=False)
    return json.loads(text.replace("meritz", "nh").replace("메리츠화재", NH["nh"]["name"]))
