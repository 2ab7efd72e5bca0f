"""The JSON examples of the specifications, read in place."""

import json
import re

from tests.shared import SHARED


def json_examples(file_name):
    """Those that are whole: one with `...` in place of its content is left out."""
    text = (SHARED / "specs" / file_name).read_text("utf-8")
    blocks = re.findall("```json\n(.*?)```", text, re.DOTALL)
    return [json.loads(block) for block in blocks if ", ..." not in block]


def ex3_example():
    """The specification shortens its UUID, so a whole one is put in."""
    whole_uuid = "a1b2c3d4-0000-4000-8000-000000000000"
    return json_examples("ex3-compare.md")[-1] | {"message_id": whole_uuid}
