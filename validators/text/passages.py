"""Finds runs of text that were copied from a body of source texts, however they are spaced."""

from collections.abc import Iterable, Iterator

from covercheck.validators.findings import Span
from covercheck.validators.lazy_pattern import lazy_pattern

_BLANK = "\\s\u00ad\u200b-\u200f\u2060\u3164\ufeff"
_BLANKS = lazy_pattern(f"[{_BLANK}]+")
_VISIBLE = lazy_pattern(f"[^{_BLANK}]")
_BRACKETED = lazy_pattern(r"[(\[【][^()\[\]【】]*[)\]】]")
_CUT_IN_A_BRACKET = lazy_pattern(r"[(\[【][^()\[\]【】]{0,15}$")
_TREATMENT = "(?:진단|수술|치료|입원|통원|검사|간병|지원|위로)"
_BENEFIT = lazy_pattern(
    f"{_TREATMENT}(?:[비금]|[Ⅰ-Ⅹ]?$)|일당|사망|장해|비용|(?:보장|특약|담보|특별약관)[Ⅰ-Ⅹ]?$"
)
_CLAUSE = lazy_pattern("경우|니다|않|되었|된때|확정|지급함|금액|보험금[이은을]|[※①-⑳]")
# A title is a string of nouns. Only its brackets may hold particles and verb endings.
_GRAMMAR = lazy_pattern("[을를는받된]|으로|에[게서]|[으하되]면|하[여고]|부터|이후|:")


class PassageIndex:
    """Holds the sources in pieces of half the shortest passage: any copy contains a whole piece."""

    def __init__(self, sources: Iterable[str], shortest: int) -> None:
        self._shortest = shortest
        self._size = size = shortest // 2
        self._surroundings: dict[str, set[tuple[str, str]]] = {}
        for source in {_BLANKS.sub("", source) for source in sources}:
            for start in range(0, len(source) - size + 1, size):
                backwards = source[max(0, start - size) : start][::-1]
                onwards = source[start + size : start + 2 * size]
                piece = source[start : start + size]
                self._surroundings.setdefault(piece, set()).add((backwards, onwards))

    def find(self, text: str) -> Span | None:
        """The first copied passage that is more than a coverage's name."""
        if len(text) < self._shortest:
            return None
        squeezed = _BLANKS.sub("", text)
        for start, end in _merged(self._matches(squeezed)):
            if not self._is_coverage_name(squeezed[start:end]):
                places = [visible.start() for visible in _VISIBLE.finditer(text)]
                return places[start], places[end - 1] + 1
        return None

    def _matches(self, text: str) -> Iterator[Span]:
        size = self._size
        for start in range(len(text) - size + 1):
            for backwards, onwards in self._surroundings.get(text[start : start + size], ()):
                before = _shared_start(backwards, text[max(0, start - size) : start][::-1])
                after = _shared_start(onwards, text[start + size : start + 2 * size])
                if before + size + after >= self._shortest:
                    yield start - before, start + size + after

    def _is_coverage_name(self, passage: str) -> bool:
        """A name is a short title for a benefit, with modifiers in brackets and no clause."""
        title = _CUT_IN_A_BRACKET.sub("", _BRACKETED.sub("", _BRACKETED.sub("", passage)))
        return bool(
            len(title) < self._shortest + self._size
            and len(_BENEFIT.findall(title)) in range(1, 5)
            and not _CLAUSE.search(passage)
            and not _GRAMMAR.search(title)
        )


def _shared_start(one: str, other: str) -> int:
    shortest = min(len(one), len(other))
    return next((index for index in range(shortest) if one[index] != other[index]), shortest)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
