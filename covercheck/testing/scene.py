"""What the parts of one document agree on: its coverage, its insurers, and what its refs say."""

from collections.abc import Mapping, Sequence

from covercheck.testing import vocabulary
from covercheck.testing.choices import Choices
from covercheck.testing.vocabulary import Coverage, Fact
from covercheck.validators.catalogue import DEFAULT_BASIS
from covercheck.validators.refs import Ref


class Scene:
    def __init__(
        self,
        choices: Choices,
        names: Mapping[str, str],
        coverages: Sequence[Coverage],
        is_comparison: bool,
    ) -> None:
        self._choices = choices
        self.names = names
        """Of all the insurers in force, by key."""
        self.is_comparison = is_comparison
        self.coverage = choices.pick(coverages)
        self.insurers = list(names)
        silent = None
        if is_comparison:
            self.insurers = choices.distinct(self.insurers, 1, len(names))
            silent = (
                choices.pick(self.insurers) if choices.one_in(4) and self.insurers[1:] else None
            )
        self.documented = [insurer for insurer in self.insurers if insurer != silent]
        """The insurers that have evidence. Only another one's cell may say 명시 없음."""
        self.speaker: str | None = None
        """The insurer that the object being written names, if it names one."""
        self.basis = DEFAULT_BASIS
        self.said: set[str] = set()
        self.shared: dict[str, Fact | None] = dict.fromkeys(vocabulary.FIELDS if silent else ())
        """By field, what holds for every insurer. None where nothing does."""
        self._sources: dict[Ref, str] = {}

    def insurer(self) -> str:
        return self.speaker or self._choices.pick(self.documented)

    def share(self, field: str) -> Fact | None:
        if field not in self.shared:
            self.shared[field] = vocabulary.fact(self._choices, field)
        return self.shared[field]

    def next_ref(self, kind: str, insurer: str) -> Ref:
        earlier = sum(ref.kind == "EV" and ref.insurer == insurer for ref in self._sources)
        return Ref(kind, insurer, self.coverage.code, f"{earlier + 1:02}" if kind == "EV" else None)

    def cite(self, kind: str, insurer: str, source: str = "") -> str:
        ref = self.next_ref(kind, insurer)
        self._sources[ref] = source or vocabulary.CLAUSES[len(self._sources) % 2]
        return str(ref)

    def sources(self) -> dict[Ref, str]:
        """The text behind each ref. It states all that is shared too, so any ref backs that."""
        shared = [fact.source for fact in self.shared.values() if fact]
        return {
            ref: ".\n".join(dict.fromkeys([own, *shared])) for ref, own in self._sources.items()
        }
