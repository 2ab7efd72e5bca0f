"""The rules that read strings: wording, raw text, internal text, personal data, garbling.

Most strings are clean and many recur. So each distinct string is read once, and each rule first
looks at all of them joined, going through them singly only when that shows something.
"""

from collections.abc import Collection, Iterator
from typing import Any

from covercheck.validators.catalogue import INTERNAL_WORDS
from covercheck.validators.findings import Fault, Path, Span
from covercheck.validators.hangul import find_garbled
from covercheck.validators.internal_text import find_internal_text, may_hold_internal_text
from covercheck.validators.passages import PassageIndex
from covercheck.validators.personal_data import find_personal_data, may_hold_personal_data
from covercheck.validators.phrases import PhrasePolicy
from covercheck.validators.quoting import quote
from covercheck.validators.store import Store
from covercheck.validators.walk import Fields, Plan

Remark = tuple[str, Fault]
"""A string, and a fault that it has wherever it stands."""

_USE_A_REF = "Keep source text in the store, and cite it with a PD: or EV: ref."
_REMEMBERED_STRINGS = 20_000
_INTERNAL_WORDS = frozenset(INTERNAL_WORDS)


class MessageText:
    """The text rules for a message that a customer receives."""

    def __init__(
        self, no_raw_text: dict[str, Any], phrases: PhrasePolicy, store: Store | None
    ) -> None:
        self._longest: int = no_raw_text["max-characters"]
        self._source_keys = {_key_stem(key) for key in no_raw_text["source-keys"]}
        self._phrases = phrases
        shortest_copy = no_raw_text["copied-characters"]
        self._passages = store and PassageIndex(store.all_texts(), shortest_copy)
        self._clean: set[str] = set()

    def faults(self, fields: Fields) -> Iterator[Fault]:
        shown = fields.strings["customer"]
        unshown = fields.strings["text"]
        keys = [(path, str(path[-1])) for path, _ in fields.unplanned]
        if carriers := {path for path, key in keys if _key_stem(key) in self._source_keys}:
            # What such a key holds is the same fault, not a further one.
            unshown = [each for each in unshown if not _is_within(each[0], carriers)]
            for path in sorted(carriers, key=str):
                if not _is_within(path[:-1], carriers):
                    message = f"{quote(path[-1])} carries source text"
                    yield Fault("raw-text", path, message, _USE_A_REF, "key", replaces_schema=True)
        for path, text, _ in fields.strings["id"]:
            if len(text) > self._longest:
                yield self._too_long(text)._replace(path=path)

        shown_texts = {text for _, text, _ in shown}
        texts = shown_texts.union([text for _, text, _ in unshown], [key for _, key in keys])
        if remarks := _by_text(self._remarks(texts)):
            yield from _placed(remarks, shown + unshown)
            for path, key in keys:
                yield from (each._replace(path=path, about="key") for each in remarks.get(key, ()))
        if leftovers := _by_text(_internal_text(shown_texts)):
            # The schema may allow a word that the display translates, such as UNKNOWN.
            yield from _placed(
                leftovers, [s for s in shown if s[1] not in s[2].schema.get("enum", ())]
            )

    def _remarks(self, texts: set[str]) -> list[Remark]:
        unread = texts - self._clean
        if not unread:
            return []
        remarks = [*self._wording(unread), *self._raw_text(unread), *_personal_data(unread, None)]
        if len(self._clean) > _REMEMBERED_STRINGS:
            self._clean = set()
        self._clean.update(unread.difference([text for text, _ in remarks]))
        return remarks

    def _wording(self, texts: Collection[str]) -> Iterator[Remark]:
        for text, matches in self._phrases.find_all(texts).items():
            for match in matches:
                message = f"{match.category} wording: {quote(match.text)}{_at(match.span)}"
                yield (
                    text,
                    Fault("forbidden-phrase", (), message, match.alternative, span=match.span),
                )

    def _raw_text(self, texts: Collection[str]) -> Iterator[Remark]:
        if self._passages is None and max(map(len, texts)) <= self._longest:
            return
        for text in texts:
            if len(text) > self._longest:
                yield text, self._too_long(text)
            elif self._passages and (span := self._passages.find(text)):
                message = f"a passage is copied from the store{_at(span)}"
                yield text, Fault("raw-text", (), message, _USE_A_REF, span=span)

    def _too_long(self, text: str) -> Fault:
        message = f"a string has {len(text):,} characters, and {self._longest} is the most"
        return Fault("raw-text", (), message, _USE_A_REF, replaces_schema=True)


def data_file_text_faults(fields: Fields) -> Iterator[Fault]:
    """Files behind the service quote their sources by design: only personal data is reported."""
    strings = fields.strings["source"] + fields.strings["text"]
    return _placed(_by_text(_personal_data({text for _, text, _ in strings}, "warning")), strings)


def garbled_text_faults(fields: Fields) -> Iterator[Fault]:
    message = "Korean text was decoded with the wrong code page before it was saved"
    hint = "Write the file again from its source, reading and writing it as UTF-8."
    for strings in fields.strings.values():
        for path, text, _ in strings:
            if span := find_garbled(text):
                yield Fault("syntax", path, message, hint, span=span, replaces_schema=True)


def _personal_data(texts: Collection[str], severity: str | None) -> Iterator[Remark]:
    if not may_hold_personal_data("\n".join(texts)):
        return
    hint = "Remove it where the text is extracted. A masked number still gives a birth date."
    for text in texts:
        for kind, span in find_personal_data(text):
            message = f"the text holds {kind}"
            yield text, Fault("personal-data", (), message, hint, span=span, severity=severity)


def _internal_text(texts: set[str]) -> Iterator[Remark]:
    if _INTERNAL_WORDS.isdisjoint(texts) and not may_hold_internal_text("\n".join(texts)):
        return
    for text in texts:
        # One translation step was skipped, however many words show it.
        if found := list(find_internal_text(text)):
            span, kind, hint = found[0]
            message = f"the customer would see {kind}: {quote(text[slice(*span)])}"
            if len(found) > 1:
                message += f", and {len(found) - 1} more in the same text"
            yield text, Fault("internal-text", (), message, hint, span=span, replaces_schema=True)


def _by_text(remarks: Iterator[Remark] | list[Remark]) -> dict[str, list[Fault]]:
    faults: dict[str, list[Fault]] = {}
    for text, fault in remarks:
        faults.setdefault(text, []).append(fault)
    return faults


def _placed(
    faults: dict[str, list[Fault]], strings: list[tuple[Path, str, Plan]]
) -> Iterator[Fault]:
    for path, text, _ in strings:
        if text in faults:
            yield from (fault._replace(path=path) for fault in faults[text])


def _at(span: Span) -> str:
    return f" (characters {span[0] + 1} to {span[1]})"


def _key_stem(key: str) -> str:
    return key.lower().replace("_", "").replace("-", "").removesuffix("s")


def _is_within(path: Path, ancestors: set[Path]) -> bool:
    return any(path[:length] in ancestors for length in range(1, len(path) + 1))
