"""Generated from contracts/ by `make generate`. Do not edit."""

from typing import Any

DEPTH = 8


def walk(document: Any, plan: Any, fields: Any) -> None:
    customer_texts = fields.texts["customer"]
    text_texts = fields.texts["text"]
    ref_texts = fields.texts["ref"]
    id_texts = fields.texts["id"]
    timestamp_texts = fields.texts["timestamp"]
    id_texts.append(document["message_id"])
    id_texts.append(document["request_id"])
    timestamp_texts.append(document["timestamp"])
    customer_texts.append(document["title"])
    customer_texts += document["summary_bullets"]
    refs_before_1 = len(ref_texts)
    for index_1, item_1 in enumerate(document["sections"]):
        if item_1["kind"] == "kpi_summary":
            customer_texts.append(item_1["title"])
            refs_before_3 = len(ref_texts)
            customer_texts.append(item_1["kpi"]["payment_type"])
            if (value_4 := item_1["kpi"].get("limit_summary")) is not None:
                customer_texts.append(value_4)
            if (value_5 := item_1["kpi"]["conditions"].get("waiting_period")) is not None:
                customer_texts.append(value_5)
            if (value_5 := item_1["kpi"]["conditions"].get("reduction_condition")) is not None:
                customer_texts.append(value_5)
            if (value_5 := item_1["kpi"]["conditions"].get("exclusion_condition")) is not None:
                customer_texts.append(value_5)
            if (value_5 := item_1["kpi"]["conditions"].get("renewal_type")) is not None:
                customer_texts.append(value_5)
            ref_texts += item_1["kpi"]["refs"]["kpi_evidence_refs"]
            ref_texts += item_1["kpi"]["refs"]["condition_evidence_refs"]
            fields.parts["Kpi"].append(
                (("sections", index_1, "kpi"), item_1["kpi"], ref_texts[refs_before_3:])
            )
        if item_1["kind"] == "comparison_table":
            refs_before_2 = len(ref_texts)
            customer_texts.append(item_1["title"])
            customer_texts += item_1["columns"]
            for index_3, item_3 in enumerate(item_1["rows"]):
                refs_before_4 = len(ref_texts)
                for index_5, item_5 in enumerate(item_3["cells"]):
                    customer_texts.append(item_5["text"])
                    if (value_7 := item_5.get("meta")) is not None:
                        if (value_8 := value_7.get("doc_ref")) is not None:
                            fields.deprecated.append(
                                (
                                    (
                                        "sections",
                                        index_1,
                                        "rows",
                                        index_3,
                                        "cells",
                                        index_5,
                                        "meta",
                                        "doc_ref",
                                    ),
                                    plan.properties["sections"]
                                    .items.branches["comparison_table"]
                                    .properties["rows"]
                                    .items.properties["cells"]
                                    .items.properties["meta"]
                                    .properties["doc_ref"],
                                )
                            )
                            ref_texts.append(value_8)
                if (value_5 := item_3.get("meta")) is not None:
                    if (value_6 := value_5.get("proposal_detail_ref")) is not None:
                        ref_texts.append(value_6)
                    if (value_6 := value_5.get("evidence_refs")) is not None:
                        ref_texts += value_6
                    if (value_6 := value_5.get("kpi_summary")) is not None:
                        if (value_7 := value_6.get("payment_type")) is not None:
                            customer_texts.append(value_7)
                        if (value_7 := value_6.get("limit_summary")) is not None:
                            customer_texts.append(value_7)
                        if (value_7 := value_6.get("kpi_evidence_refs")) is not None:
                            ref_texts += value_7
                        if (value_7 := value_6.get("extraction_notes")) is not None:
                            text_texts.append(value_7)
                    if (value_6 := value_5.get("kpi_condition")) is not None:
                        if (value_7 := value_6.get("waiting_period")) is not None:
                            customer_texts.append(value_7)
                        if (value_7 := value_6.get("reduction_condition")) is not None:
                            customer_texts.append(value_7)
                        if (value_7 := value_6.get("exclusion_condition")) is not None:
                            customer_texts.append(value_7)
                        if (value_7 := value_6.get("renewal_condition")) is not None:
                            customer_texts.append(value_7)
                        if (value_7 := value_6.get("condition_evidence_refs")) is not None:
                            ref_texts += value_7
                        if (value_7 := value_6.get("extraction_notes")) is not None:
                            text_texts.append(value_7)
                fields.parts["TableRow"].append(
                    (("sections", index_1, "rows", index_3), item_3, ref_texts[refs_before_4:])
                )
            fields.parts["ComparisonTableSection"].append(
                (("sections", index_1), item_1, ref_texts[refs_before_2:])
            )
        if item_1["kind"] == "common_notes":
            customer_texts.append(item_1["title"])
            if (value_3 := item_1.get("bullets")) is not None:
                customer_texts += value_3
            if (value_3 := item_1.get("groups")) is not None:
                for item_3 in value_3:
                    customer_texts.append(item_3["title"])
                    customer_texts += item_3["bullets"]
    fields.parts["Sections"].append(
        (("sections",), document["sections"], ref_texts[refs_before_1:])
    )
    if (value_1 := document.get("lineage")) is not None:
        fields.visit(value_1, plan.properties["lineage"], ("lineage",))
