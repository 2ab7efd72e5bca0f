"""A canonical code that the team's code sheet lacks."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault, Path
from covercheck.validators.quoting import quote
from covercheck.validators.refs import is_canonical_code
from covercheck.validators.rule import Context, Rule, Setup
from covercheck.validators.survey import Node

rule = Rule("unknown-code")

_HINT = "Use a code from the sheet, or add this one to it."


@rule.on_text("ref", needs="codes")
def in_a_ref(text: str, setup: Setup) -> Iterator[Fault]:
    if setup.cites_the_store and (ref := setup.ref(text)):
        yield from _unless_known((), ref.code, setup)


@rule.on("x-code", needs="codes")
def in_a_field(node: Node, context: Context) -> Iterator[Fault]:
    if is_canonical_code(node.value):
        yield from _unless_known(node.path, node.value, context.setup)


def _unless_known(path: Path, code: str, setup: Setup) -> Iterator[Fault]:
    if code not in (setup.settings.codes or ()):
        yield rule.fault(path, f"the code sheet has no {quote(code)}", _HINT)
