"""Finds the messages in a JSON value: an envelope, a chat history, a log record, a JSON string.

The hook, `Validator`, `render` and the middleware all look through here.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from covercheck.reading.documents import parse_json
from covercheck.reading.limits import Limits
from covercheck.reading.positions import json_in_string
from covercheck.reading.unreadable import UnreadableError
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.contract import Contract
from covercheck.validators.detection import Detector, message_kind
from covercheck.validators.findings import Fault, Path
from covercheck.validators.quoting import may_be_shown
from covercheck.validators.runner import Runner
from covercheck.validators.text.hangul import compose

_CONTAINERS = (dict, list)
_Trail = tuple[Any, Any] | None
"""The trail to a value's holder, and the step from there. Most never need to become a path."""


class Found(NamedTuple):
    """A document, with its faults. Their paths start at the top of what encloses it."""

    path: Path
    """Empty for the whole value. It goes on into a string that holds JSON."""
    value: Any
    """The string itself, if its JSON could not be read."""
    contract: Contract | None
    faults: list[Fault]
    is_enclosed: bool = False

    @property
    def is_recognised(self) -> bool:
        """A part has everyday keys, such as `status`. Their values must be ours too."""
        if self.contract is None or not self.contract.is_part:
            return self.contract is not None or self.is_enclosed
        return not any(len(fault.path) == 1 and fault.about == "value" for fault in self.faults)


class Finder:
    """Its methods add to `passed_over` the kind of each message that is not to be checked."""

    def __init__(self, runner: Runner, limits: Limits) -> None:
        self.detector = Detector(runner.settings.registry)
        self._runner = runner
        self._limits = limits

    def documents(
        self, value: Any, name: str | None, passed_over: list[str], only_ours: bool = False
    ) -> list[Found]:
        """The messages in a value, or else the value itself. A named contract is for the whole.

        With `only_ours`, there is nothing where every message is passed over.
        """
        detector = self.detector
        contract = detector.find_contract(value, name)
        is_built_in = contract and contract.name in CONTRACTS
        if name or (contract and is_built_in and not detector.is_foreign(value, contract)):
            whole = self._checked((), value, contract)
            if name or not (contract and whole.faults) or detector.is_our_message(value, contract):
                return [whole]
            messages = self.messages(value, passed_over)  # An envelope may have keys like ours.
            is_envelope = detector.is_for_messages(contract) or not whole.is_recognised
            return messages if messages and is_envelope else [whole, *messages]
        if (messages := self.messages(value, passed_over)) or (only_ours and passed_over):
            return messages
        if only_ours and not contract:  # Another's lock file, say, is spared a second walk.
            return [Found((), value, None, self._runner.check(None, None))]
        return [self._checked((), value, contract)]

    def messages(self, value: Any, passed_over: list[str]) -> list[Found]:
        """In the order in which they stand."""
        found = list(self._search(value, passed_over))
        if not found:  # An object that only names its kind is a label, unless it is all there is.
            contract = self.detector.find_contract(value)
            if contract and self.detector.claims_to_be_message(value, contract):
                return [self._checked((), value, contract)]
        return _without_repeats(found) if len(found) > 1 else found

    def _search(self, top: Any, passed_over: list[str]) -> Iterator[Found]:
        detector = self.detector
        left: list[tuple[_Trail, Any]] = [(None, top)]
        while left:
            trail, value = left.pop()
            if type(value) is dict and not detector.message_keys.isdisjoint(value):
                contract = detector.find_contract(value)
                if contract and detector.is_message(value, contract):
                    yield self._checked(_path(trail), value, contract, value is not top)
                    if detector.is_our_message(value, contract):
                        continue  # Its schema is closed, so it encloses no other.
                elif (not contract or detector.is_foreign(value, contract)) and (
                    kind := message_kind(value)
                ):
                    passed_over.append(kind if may_be_shown(kind) else "(other)")
            if type(value) is str:
                yield from self._open(trail, value, left)
            elif type(value) is dict or type(value) is list:
                for step in reversed(value if type(value) is dict else range(len(value))):
                    its_type = type(item := value[step])
                    if its_type in _CONTAINERS or (its_type is str and "{" in item and '"' in item):
                        left.append(((trail, step), item))

    def _open(self, trail: _Trail, string: str, left: list[tuple[_Trail, Any]]) -> Iterator[Found]:
        """Adds a string's JSON to `left`. Several values are numbered, as if in an array."""
        pieces = json_in_string(string)
        for number, (start, end, value) in reversed(list(enumerate(pieces))):
            its_trail, text = (trail, number) if len(pieces) > 1 else trail, string[start:end]
            is_in_prose = value is None and string[:start].rpartition("\n")[2].strip()
            if value is None and (is_in_prose or not self.detector.resembles_message(text)):
                continue
            try:
                left.append((its_trail, parse_json(text.encode(), self._limits)))
            except UnreadableError as error:
                if self.detector.resembles_message(text):
                    faults = self._runner.graded([error.fault.at(path := _path(its_trail))])
                    yield Found(path, text, None, faults, is_enclosed=True)

    def _checked(
        self, path: Path, value: Any, contract: Contract | None, is_enclosed: bool = False
    ) -> Found:
        faults = self._runner.check(value, contract)
        if path:
            faults = [fault.at(path + fault.path) for fault in faults]
        return Found(path, value, contract, faults, is_enclosed)


def _path(trail: _Trail) -> Path:
    steps = []
    while trail:
        trail, step = trail
        steps.append(compose(step) if type(step) is str else step)
    return tuple(reversed(steps))


def _without_repeats(found: list[Found]) -> list[Found]:
    """A message within a message is read twice. Its faults are its own."""
    seen: set[tuple[Any, ...]] = set()
    kept = []
    for each in reversed(found):
        faults = [f for f in each.faults if (f.rule, f.path, f.span) not in seen]
        seen.update((fault.rule, fault.path, fault.span) for fault in faults)
        kept.append(each._replace(faults=faults))
    return kept[::-1]
