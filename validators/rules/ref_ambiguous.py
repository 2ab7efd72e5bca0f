"""A ref that names different texts. Among store files, the run over them finds it."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault, Path
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Rule, Setup

rule = Rule("ref-ambiguous")


@rule.on_text("ref", needs="store")
def ambiguous(text: str, setup: Setup) -> Iterator[Fault]:
    if setup.cites_the_store and setup.ref(text) and len(setup.store.texts(text)) > 1:
        yield fault((), text)


def fault(path: Path, ref: str) -> Fault:
    hint = "Give each text a ref of its own, or join them in one record."
    return rule.fault(path, f"{quote(ref)} names different texts in the store", hint)
