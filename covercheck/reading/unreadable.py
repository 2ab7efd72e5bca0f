"""Input that cannot become a document. It is a result, reported like any other fault."""

from covercheck.validators.findings import Fault, too_deep

EMPTY = Fault(
    "syntax", (), "the input is empty: it holds no document", "Write one, or remove the file."
)


class UnreadableError(Exception):
    def __init__(self, fault: Fault, text: str = "", offset: int = 0) -> None:
        super().__init__(fault, text, offset)
        self.fault = fault
        self.text = text
        """As much of the input as could be decoded."""
        self.offset = offset

    def after(self, data: bytes | bytearray) -> "UnreadableError":
        """With what was read before it, which tells whose file this is."""
        text = data.decode("utf-8", "replace") + self.text
        return UnreadableError(self.fault, text, self.offset)


def bad_syntax(message: str, hint: str, text: str = "", offset: int = 0) -> UnreadableError:
    return UnreadableError(Fault("syntax", (), message, hint), text, offset)


def empty() -> UnreadableError:
    return UnreadableError(EMPTY)


def binary(data: bytes) -> UnreadableError:
    hint = "Give JSON, JSON Lines or YAML."
    return bad_syntax("this is binary data, not text", hint).after(data.replace(b"\0", b""))


def truncated(text: str = "") -> UnreadableError:
    message = "the document is truncated: the text ends in the middle of it"
    hint = "Check that it was written or copied to its end."
    return bad_syntax(message, hint, text, len(text.rstrip()))


def lone_surrogate(text: str = "", offset: int = 0) -> UnreadableError:
    hint = "Text was cut in the middle of a character. Cut by code point, not by UTF-16 unit."
    return bad_syntax("a string holds a lone surrogate", hint, text, offset)


def duplicate_key(quoted_key: str, text: str, offset: int) -> UnreadableError:
    hint = "Keep one. Readers disagree about which of the two counts."
    return bad_syntax(f"duplicate key: {quoted_key} appears twice", hint, text, offset)


def not_finite(text: str = "", offset: int = 0) -> UnreadableError:
    hint = "Write null where there is no number."
    return bad_syntax("NaN and Infinity are not JSON", hint, text, offset)


def past_limit(message: str, setting: str, text: str = "", offset: int = 0) -> UnreadableError:
    hint = f"If the input is meant to be this large, raise limits.{setting}."
    return UnreadableError(Fault("limit", (), message, hint), text, offset)


def too_large(limit: int) -> UnreadableError:
    return past_limit(f"the document is larger than {limit:,} bytes", "document-bytes")


def nested_too_deep(limit: int, text: str = "", offset: int = 0) -> UnreadableError:
    return UnreadableError(too_deep((), limit), text, offset)
