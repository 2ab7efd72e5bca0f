"""Writes the valid and the broken documents of one contract.

For our contracts and default settings, no validator is asked what it would say, so drawn documents
can test the validators. With a team's validator, each is put to it before it is handed out.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any, NamedTuple

from hypothesis import reject
from hypothesis import strategies as st

from covercheck.errors import UsageError
from covercheck.testing import vocabulary
from covercheck.testing.breaches import BREACHES, Breach
from covercheck.testing.choices import Dice
from covercheck.testing.drafts import Draft
from covercheck.testing.recipes import recipe_for
from covercheck.testing.shapes import Shapes
from covercheck.testing.writer import ABSENT, ANY, Stage, StuckError, Writer
from covercheck.validator import Validator
from covercheck.validators.catalogue import DEFAULT_SEVERITIES
from covercheck.validators.detection import Detector
from covercheck.validators.findings import json_pointer
from covercheck.validators.rule import Settings
from covercheck.validators.runner import Runner

_TRIES = 100
_TRIAL_DOCUMENTS = 24
_TRIALS_WITHOUT_NEWS = 4
_TRIED_EDITS = 12


class Broken(NamedTuple):
    rule: str
    pointer: str
    severity: str
    document: Any


@lru_cache(maxsize=64)
def author_of(name: str, validator: Validator | None) -> "Author":
    if validator is not None and not isinstance(validator, Validator):
        raise UsageError(f"validator must be a Validator, not {type(validator).__name__}")
    return Author(name, validator)


class Author:
    def __init__(self, name: str, validator: Validator | None) -> None:
        # What is drawn cannot be in a team's store, answer its request, or use its sentences.
        settings = validator.settings if validator else Settings()
        settings = settings._replace(store=None, request=None, approved=None)
        registry = settings.registry
        if name not in registry.entries:
            raise UsageError(
                f"there is no contract {name!r}: choose from {', '.join(registry.entries)}"
            )
        self._contract = registry.contract(name)
        self._runner = validator and Runner(settings)
        self._detector = Detector(registry)
        self._max_depth = settings.max_depth
        terms = [
            each.partition("=")
            for terms in registry.entries[name]["x-detect"][:1]
            for each in terms
        ]
        has_own = "x-detect" in self._contract.schema
        signature = {key: (has_own and value) or ANY for key, _, value in terms if key[0] != "/"}
        coverages = vocabulary.coverages(settings.codes)
        self.stage = Stage(
            Shapes(self._contract), recipe_for, registry.insurers, coverages, signature
        )
        if validator:
            self._refuse_what_cannot_be_drawn()

    def valid(self, writer: Writer, given: Mapping[str, Any] = {}) -> Any:
        obstacle: StuckError | str
        writer.retries = 0
        with writer.tries(_TRIES) as tries:
            for _ in tries:
                try:
                    document = writer.document(given)
                except StuckError as stuck:
                    obstacle = stuck
                    continue
                if not (faults := self._runner and self._runner.check(document, self._contract)):
                    return document
                place = json_pointer(faults[0].path) or "the top"
                obstacle = f"every document gets {faults[0].rule} at {place} ({faults[0].message})"
        why = self._described(obstacle) if isinstance(obstacle, StuckError) else obstacle
        raise UsageError(f"cannot draw {self._contract.name}: {why}")

    def broken(self, source: st.DrawFn | Dice, breaches: Sequence[Breach]) -> Broken:
        """By one of these, in a document that has a place for it."""
        writer = Writer(source, self.stage, with_values=breaches[0].rule != "schema")
        in_turn = writer.in_turn(breaches)
        with writer.tries(_TRIES) as tries:
            for _ in tries:
                draft = Draft(self.valid(writer), writer, self._max_depth)
                for breach in in_turn:
                    for broken in self._broken_by(breach, draft):
                        if broken.severity == self.severities[breach]:
                            return broken
        return reject()

    @cached_property
    def severities(self) -> dict[Breach, str]:
        """Of each breach that the contract has a place for."""
        severities = {}
        for breach in BREACHES:
            if breach.rule in DEFAULT_SEVERITIES and (self._runner or not breach.needs_settings):
                found = (each for draft in self._trials for each in self._broken_by(breach, draft))
                if broken := next(found, None):
                    severities[breach] = broken.severity
        del self._trials
        return severities

    def _broken_by(self, breach: Breach, draft: Draft) -> Iterator[Broken]:
        recognised = self._detector.find_contract(draft.document)
        for edit in draft.writer.in_turn(list(breach.edits(draft)))[:_TRIED_EDITS]:
            document, pointer = edit.applied_to(draft.document), json_pointer(edit.reported_at)
            # It stays recognisable, so that a folder walk sees the fault.
            if self._detector.find_contract(document) is not recognised:
                continue
            severity = breach.severity or DEFAULT_SEVERITIES[breach.rule]
            if self._runner:
                faults = self._runner.check(document, self._contract)
                if [(f.rule, f.present_path) for f in faults] != [(breach.rule, edit.reported_at)]:
                    continue
                severity = faults[0].severity or severity
            yield Broken(breach.rule, pointer, severity, document)

    @cached_property
    def _trials(self) -> list[Draft]:
        """The same few documents in every run, by which to learn what can be broken."""
        dice = Dice(Random(0), boldness=1)
        writers = [Writer(dice, self.stage, with_values=True) for _ in range(_TRIAL_DOCUMENTS)]
        return [Draft(self.valid(writer), writer, self._max_depth) for writer in writers]

    def _refuse_what_cannot_be_drawn(self) -> None:
        """Otherwise an optional field would be left out of every document, in silence."""
        writer = Writer(Dice(Random(0), boldness=1), self.stage, with_values=True)
        writer.explores, without_news = True, 0
        while without_news < _TRIALS_WITHOUT_NEWS:
            known = len(writer.outcomes)
            self.valid(writer)
            without_news = without_news + 1 if len(writer.outcomes) == known else 0
        for stuck in filter(None, writer.outcomes.values()):
            raise UsageError(f"cannot draw {self._contract.name}: {self._described(stuck)}")

    def _described(self, stuck: StuckError) -> str:
        where = self.stage.shapes.where
        if stuck.misfit is ABSENT:
            place = where(next(iter(stuck.shape.written), {}))
            return f"no value was found for {place}: it allows none, too few, or only endless ones"
        keyword, schema = stuck.shape.broken_keyword(stuck.misfit)
        return f"no value that was tried keeps `{keyword}` at {where(schema)}. Give it `examples`"
