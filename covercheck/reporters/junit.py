"""JUnit XML, with one test case for each file."""

from typing import TextIO
from xml.etree import ElementTree

from covercheck.checking.summary import Summary
from covercheck.reporters.totals import passed_over
from covercheck.terminal import is_utf8, printable
from covercheck.validators.findings import Finding
from covercheck.validators.quoting import count


def write(summary: Summary, stream: TextIO) -> None:
    by_file: dict[str, list[Finding]] = {file: [] for file in summary.files}
    by_file |= {file: [] for file, _ in summary.by_file}
    for finding in summary.findings:
        by_file.setdefault(finding.file or "", []).append(finding)
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="covercheck")
    _add_passed_over(suite, summary)
    for file, findings in by_file.items():
        _add_case(suite, file, findings, summary)
    totals = {"tests": len(by_file), "failures": len(suite.findall("*/failure")), "errors": 0}
    for element in (suites, suite):
        element.attrib.update({name: str(number) for name, number in totals.items()})
    ElementTree.indent(suites)
    encoding = "utf-8" if is_utf8(stream) else "us-ascii"
    stream.write(ElementTree.tostring(suites, encoding, xml_declaration=True).decode() + "\n")


def _add_passed_over(suite: ElementTree.Element, summary: Summary) -> None:
    passed = passed_over(summary)
    counts = {"files": passed["files"], "messages": sum(passed["messages"].values())}
    counts |= {f"messages.{printable(kind)}": n for kind, n in passed["messages"].items()}
    properties = ElementTree.SubElement(suite, "properties")
    for name, number in counts.items():
        ElementTree.SubElement(
            properties, "property", name=f"passed_over.{name}", value=str(number)
        )


def _add_case(
    suite: ElementTree.Element, file: str, listed: list[Finding], summary: Summary
) -> None:
    """A file's verdict is from its counts: a limit, or `--rule`, may keep findings off the list."""
    case = ElementTree.SubElement(suite, "testcase", classname="covercheck", name=printable(file))
    errors, warnings = summary.by_file[file, "error"], summary.by_file[file, "warning"]
    lines = [f"{printable(str(each))}\n  {printable(each.hint)}" for each in listed]
    if errors + warnings > len(listed):
        lines.append(f"The file has {count(errors + warnings, 'finding')}, not all listed.")
    if failing := errors + (warnings if summary.strict else 0):
        rules = (each.rule for each in listed if summary.strict or each.severity == "error")
        details = {"type": next(rules, "unlisted"), "message": count(failing, "finding")}
        ElementTree.SubElement(case, "failure", details).text = "\n".join(lines)
    elif lines:
        ElementTree.SubElement(case, "system-out").text = "\n".join(lines)
