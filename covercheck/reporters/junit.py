"""JUnit XML, with one test case for each file."""

from typing import TextIO
from xml.etree import ElementTree

from covercheck.checking.run import Summary
from covercheck.terminal import is_utf8, printable
from covercheck.validators.findings import Finding
from covercheck.validators.quoting import count


def write(summary: Summary, stream: TextIO) -> None:
    by_file: dict[str, list[Finding]] = {file: [] for file in summary.files}
    for finding in summary.findings:
        by_file.setdefault(finding.file or "", []).append(finding)
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="covercheck")
    for file, findings in by_file.items():
        case = ElementTree.SubElement(
            suite, "testcase", classname="covercheck", name=printable(file)
        )
        failing = [each for each in findings if summary.strict or each.severity == "error"]
        if failing:
            message = count(len(failing), "finding")
            failure = ElementTree.SubElement(case, "failure", type=failing[0].rule, message=message)
            failure.text = _listing(findings)
        elif findings:
            ElementTree.SubElement(case, "system-out").text = _listing(findings)
    totals = {"tests": len(by_file), "failures": len(suite.findall("*/failure")), "errors": 0}
    for element in (suites, suite):
        element.attrib.update({name: str(number) for name, number in totals.items()})
    ElementTree.indent(suites)
    encoding = "utf-8" if is_utf8(stream) else "us-ascii"
    stream.write(ElementTree.tostring(suites, encoding, xml_declaration=True).decode() + "\n")


def _listing(findings: list[Finding]) -> str:
    return "\n".join(f"{printable(str(each))}\n  {printable(each.hint)}" for each in findings)
