"""Checks one plain JSON document: survey, schema, rules, severity and suppression."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from covercheck.validators.contract import Contract
from covercheck.validators.findings import Fault, too_deep
from covercheck.validators.memory import Memory
from covercheck.validators.plan import Planner, Scope
from covercheck.validators.registry import Kind
from covercheck.validators.rule import Check, Context, Settings, Setup
from covercheck.validators.rules import RULES, schema, syntax, unknown_contract
from covercheck.validators.suppression import unsuppressed
from covercheck.validators.survey import Survey, TooDeepError
from covercheck.validators.text.hangul import compose_document, is_decomposed
from covercheck.validators.text.phrases import PhrasePolicy

_ANYTHING = Planner({}, lambda key: False).place([], Scope())
_NO_SETTINGS_OF_ITS_OWN = Kind()


class Runner:
    """Takes only what JSON can hold: readers turn anything else into a fault beforehand."""

    def __init__(self, settings: Settings = Settings()) -> None:  # noqa: B008 - it is frozen
        self.settings = settings
        self.phrases = PhrasePolicy(
            settings.forbidden_phrases, settings.allowed_phrases, settings.registry.insurers
        )
        self._rule_sets: dict[tuple[Contract, Kind], _RuleSet] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Runner, (self.settings,)  # What it remembers stays in this process.

    def check(self, document: Any, contract: Contract | None) -> list[Fault]:
        """Each fault has its severity. Those of a rule that is off are left out."""
        try:
            if contract is None:
                Survey(document, _ANYTHING, self.settings.max_depth, keeps_schema=False)
                return self.graded([unknown_contract.fault(self.settings.registry)])
            return self._check(document, contract)
        except TooDeepError as error:
            return self.graded([too_deep(error.args[0], self.settings.max_depth)])
        except RecursionError:  # jsonschema takes several frames for each level.
            return self.graded([too_deep((), self.settings.max_depth)])

    def graded(self, faults: Iterable[Fault]) -> list[Fault]:
        """For faults that were found without the rules, such as in reading a file."""
        return _unless_off(_graded(faults, self.settings.severities))

    def _check(self, document: Any, contract: Contract, is_composed: bool = False) -> list[Fault]:
        settings = self.settings
        kind = settings.registry.kind(document, contract) or _NO_SETTINGS_OF_ITS_OWN
        breaches = contract.backend(settings.backend)(document)
        # Unrolling costs more than it saves in a process that checks one document.
        may_unroll, contract.is_in_use = contract.is_in_use and not breaches, True
        survey = Survey(document, contract.root, settings.max_depth, keeps_schema=may_unroll)
        if survey.overflows:
            return self.graded(map(syntax.overflow, survey.overflows))
        if not is_composed and any(map(is_decomposed, map("".join, survey.texts.values()))):
            return self._check(compose_document(document), contract, is_composed=True)
        of_schema = schema.faults(document, contract, breaches) if breaches else []
        broken = schema.broken_paths(of_schema, breaches, survey) if breaches else set()
        rules = self._rule_set(contract, kind)
        faults = rules.faults(survey, broken)
        if not (of_schema or faults):
            return []
        faults, of_schema = _graded(faults, rules.severities), _graded(of_schema, rules.severities)
        return _unless_off(unsuppressed(faults, of_schema, settings.extra_keys))

    def _rule_set(self, contract: Contract, kind: Kind) -> "_RuleSet":
        if (rules := self._rule_sets.get((contract, kind))) is None:
            setup = Setup(self.settings, contract, kind, self.phrases)
            rules = self._rule_sets[contract, kind] = _RuleSet(setup)
        return rules


def _graded(faults: Iterable[Fault], chosen: Mapping[str, str]) -> list[Fault]:
    return [
        fault
        if fault.severity and fault.rule not in chosen
        else fault.graded(chosen.get(fault.rule) or fault.default_severity)
        for fault in faults
    ]


def _unless_off(faults: Iterable[Fault]) -> list[Fault]:
    return [fault for fault in faults if fault.severity != "off"]


class _RuleSet:
    """The checks that can run under one setup, and what they have said of each string."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.severities = {**setup.settings.severities, **dict(setup.kind.severities)}
        self._by_mark = self._by_subject(c for rule in RULES for c in rule.node_checks)
        by_role = self._by_subject(c for rule in RULES for c in rule.text_checks)
        self._verdicts = {role: Memory(partial(self._read, by_role[role])) for role in by_role}

    def faults(self, survey: Survey, broken: set[Any]) -> list[Fault]:
        context = Context(self._setup, survey, broken)
        faults: list[Fault] = []
        for role, verdicts in self._verdicts.items():
            if (texts := survey.texts.get(role)) and any(map(verdicts.__getitem__, texts)):
                faults += _placed(survey, role, {t: v for t in texts if (v := verdicts[t])})
        for mark, nodes in list(survey.nodes.items()):
            for check in self._by_mark.get(mark, ()):
                for node in nodes:
                    faults += check.run(node, context)
        return faults

    def _read(self, checks: list[Check], text: str) -> list[Fault]:
        faults: list[Fault] = []
        for check in checks:
            faults += check.run(text, self._setup)
        return faults

    def _by_subject(self, checks: Iterable[Check]) -> dict[str, list[Check]]:
        by_subject: dict[str, list[Check]] = {}
        for check in checks:
            if check.needs is None or getattr(self._setup.settings, check.needs) is not None:
                for subject in check.reads:
                    by_subject.setdefault(subject, []).append(check)
        return by_subject


def _placed(survey: Survey, role: str, verdicts: dict[str, list[Fault]]) -> Iterator[Fault]:
    for node in survey.strings(role, among=verdicts):
        # The schema may allow a word that the display translates, such as UNKNOWN.
        if node.value not in node.plan.keywords.get("enum", ()):
            for fault in verdicts[node.value]:
                yield (fault._replace(about="key") if node.is_key else fault).at(node.path)
