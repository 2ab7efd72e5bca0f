"""The rules that read strings: wording, raw text, internal text, personal data, garbling.

Most strings are clean. So each rule first looks at all of them joined, and goes through them
singly only when that shows something.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache, partial
from typing import Any

from covercheck.validators.catalogue import INTERNAL_WORDS
from covercheck.validators.findings import Fault, Path, Span
from covercheck.validators.quoting import quote
from covercheck.validators.store import Store
from covercheck.validators.string_memory import Remark, StringMemory, by_text
from covercheck.validators.text.hangul import find_garbled
from covercheck.validators.text.internal_text import find_internal_text, may_hold_internal_text
from covercheck.validators.text.passages import PassageIndex
from covercheck.validators.text.personal_data import find_personal_data, may_hold_personal_data
from covercheck.validators.text.phrases import PhraseMatch, PhrasePolicy
from covercheck.validators.walk import ROLES, Fields

_USE_A_REF = "Keep source text in the store, and cite it with a PD: or EV: ref."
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
        self._shown = StringMemory(partial(self._remarks, are_shown=True))
        self._unshown = StringMemory(self._remarks)

    def faults(self, fields: Fields) -> Iterator[Fault]:
        texts, keys = fields.texts, fields.unplanned
        carriers: set[Path] = set()
        if not self._source_keys.isdisjoint(map(_key_stem, keys)):
            carriers = self._carriers(fields)
            yield from map(_carries_source_text, sorted(carriers, key=str))
        if remarks := self._shown.faults(texts["customer"]):
            for path, text, plan in fields.strings("customer"):
                # The schema may allow a word that the display translates, such as UNKNOWN.
                if text in remarks and text not in plan.schema.get("enum", ()):
                    for fault in remarks[text]:
                        yield fault.at(path)
        if remarks := self._unshown.faults([*texts["text"], *keys]):
            faults = list(fields.placed(remarks, "text"))
            for key in filter(remarks.__contains__, keys):
                for path, _ in keys[key]:
                    faults += [each._replace(path=path, about="key") for each in remarks[key]]
            # What a carrier holds is the same fault, not a further one.
            yield from (fault for fault in faults if not _is_within(fault.path, carriers))
        if max(map(len, ["", *texts["id"], *texts["token"]])) > self._longest:
            for path, text, _ in fields.strings("id", "token"):
                if len(text) > self._longest:
                    yield self._too_long(text).at(path)

    def _carriers(self, fields: Fields) -> set[Path]:
        """The outermost keys that carry source text."""
        keys = [key for key in fields.unplanned if _key_stem(key) in self._source_keys]
        paths = {path for key in keys for path, _ in fields.unplanned[key]}
        return {path for path in paths if not _is_within(path[:-1], paths)}

    def _remarks(self, texts: set[str], are_shown: bool = False) -> list[Remark]:
        remarks: list[Remark] = []
        joined = "\n".join(texts)
        if matches := self._phrases.find_all(texts):
            remarks += _wording(matches)
        if self._passages or len(joined) > self._longest:
            remarks += self._raw_text(texts)
        if may_hold_personal_data(joined):
            remarks += _personal_data(texts, None)
        if are_shown and (may_hold_internal_text(joined) or not _INTERNAL_WORDS.isdisjoint(texts)):
            remarks += _internal_text(texts)
        return remarks

    def _raw_text(self, texts: Collection[str]) -> Iterator[Remark]:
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
    texts = {*fields.texts["source"], *fields.texts["text"]}
    return fields.placed(by_text(_personal_data(texts, "warning")), "source", "text")


def garbled_text_faults(fields: Fields) -> Iterator[Fault]:
    message = "Korean text was decoded with the wrong code page before it was saved"
    hint = "Write the file again from its source, reading and writing it as UTF-8."
    for path, text, _ in fields.strings(*ROLES):
        if span := find_garbled(text):
            yield Fault("syntax", path, message, hint, span=span, replaces_schema=True)


def _carries_source_text(path: Path) -> Fault:
    message = f"{quote(path[-1])} carries source text"
    return Fault("raw-text", path, message, _USE_A_REF, "key", replaces_schema=True)


def _wording(found: dict[str, list[PhraseMatch]]) -> Iterator[Remark]:
    for text, matches in found.items():
        for kind, span, words, alternative in matches:
            message = f"{kind} wording: {quote(words)}{_at(span)}"
            yield text, Fault("forbidden-phrase", (), message, alternative, span=span)


def _personal_data(texts: Collection[str], severity: str | None) -> Iterator[Remark]:
    hint = "Remove it where the text is extracted. A masked number still gives a birth date."
    for text in texts:
        for kind, span in find_personal_data(text):
            message = f"the text holds {kind}"
            yield text, Fault("personal-data", (), message, hint, span=span, severity=severity)


def _internal_text(texts: set[str]) -> Iterator[Remark]:
    for text in texts:
        # One translation step was skipped, however many words show it.
        if found := list(find_internal_text(text)):
            span, kind, hint = found[0]
            message = f"the customer would see {kind}: {quote(text[slice(*span)])}"
            if len(found) > 1:
                message += f", and {len(found) - 1} more in the same text"
            yield text, Fault("internal-text", (), message, hint, span=span, replaces_schema=True)


def _at(span: Span) -> str:
    return f" (characters {span[0] + 1} to {span[1]})"


@lru_cache(maxsize=256)
def _key_stem(key: str) -> str:
    return key.lower().replace("_", "").replace("-", "").removesuffix("s")


def _is_within(path: Path, ancestors: set[Path]) -> bool:
    return bool(ancestors) and any(path[:length] in ancestors for length in range(1, len(path) + 1))
