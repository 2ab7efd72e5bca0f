"""The sentence patterns that a team has approved."""

from collections.abc import Iterable

from covercheck.validators.text.sentence_patterns import Patterns, literal

_NARROWER = (False, True), (True, False), (False, False)


class ApprovedWording:
    def __init__(self, lines: Iterable[str], patterns: Patterns) -> None:
        self.lines = set(lines)
        self.patterns = patterns

    def missing_line(self, sentence: str) -> str | None:
        """The line that would approve a sentence. None if one does."""
        pattern = self.patterns.of(sentence)
        if pattern in self.lines or literal(sentence) in self.lines:
            return None
        # A line may spell out a coverage, or an illness or a group, and then approves only that.
        narrower = (self.patterns.of(sentence, *each) for each in _NARROWER)
        return pattern if self.lines.isdisjoint(narrower) else None

    def approves(self, line: str) -> bool:
        """Asked of a missing line, unless its sentence breaks another rule."""
        return False


class NewApprovedWording(ApprovedWording):
    """Approves every sentence that may be approved, and keeps its line."""

    def approves(self, line: str) -> bool:
        self.lines.add(line)
        return True

    def missing_line(self, sentence: str) -> str:
        """Always the most general line, so that the list does not depend on the messages' order."""
        return self.patterns.of(sentence)
