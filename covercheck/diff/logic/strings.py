"""Finds a string of a given length that matches some patterns and formats, and fails others."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, islice, product

from covercheck.diff.logic.automata import Automaton, States, TooLargeError, alphabet, automaton
from covercheck.diff.logic.outcomes import EMPTY, UNKNOWN, Facts, Found, Outcome
from covercheck.diff.logic.regex import literals, parse
from covercheck.diff.logic.terms import Among, Matches

_MOST_MOVES = 300_000
_LONGEST_EXAMPLE = 100_000
_PLAIN = ("x", "y", "z")
_VARIED = ("a", "A", "0", "가", " ", "-", "aA0!", "!")

FORMAT_SAMPLES = {
    "date": ("2000-01-01",),
    "date-time": ("2000-01-01T00:00:00Z", "2000-01-01T00:00:00.5+09:00"),
    "duration": ("P1D", "PT1H30M"),
    "email": ("a@example.com", "A.b+1@example.org"),
    "hostname": ("example.com", "a"),
    "idn-email": ("a@example.com", "가@example.com"),
    "idn-hostname": ("example.com", "가.example"),
    "ipv4": ("192.0.2.1",),
    "ipv6": ("2001:db8::1",),
    "iri": ("https://example.com/", "https://example.com/가"),
    "iri-reference": ("a", "/가"),
    "json-pointer": ("/a", ""),
    "regex": ("a", "^a+$"),
    "relative-json-pointer": ("0", "1/a"),
    "time": ("00:00:00Z", "00:00:00.5+09:00"),
    "uri": ("https://example.com/", "urn:example:a"),
    "uri-reference": ("a", "/a?b#c"),
    "uri-template": ("a", "/{a}"),
    "uuid": ("00000000-0000-4000-8000-000000000000", "ABCDEF00-0000-4000-8000-000000000000"),
}


@lru_cache(maxsize=4096)
def find_string(facts: Facts, examples: tuple[str, ...]) -> Outcome:
    """`examples` are the schemas' own, which read better than a string made from a pattern."""
    if facts.least_size > facts.most_size:
        return EMPTY
    shapes = facts.asserted(Matches)
    formats = [shape.source for shape in shapes if shape.keyword == "format"]
    samples = [sample for name in formats for sample in FORMAT_SAMPLES[name]]
    if found := facts.first_allowed([*samples, *examples] if shapes else _PLAIN):
        return found
    shortest = _shortest(facts)
    if shortest is EMPTY or (isinstance(shortest, Found) and facts.allow(shortest.value)):
        return shortest
    # What is left are formats and patterns that no automaton describes.
    seeds = [*([shortest.value] if isinstance(shortest, Found) else []), *samples, *examples, ""]
    return facts.first_allowed(islice(_variations(seeds, facts.least_size), 5000)) or UNKNOWN


def _variations(seeds: Sequence[str], least: int) -> Iterator[str]:
    for seed, filler in product(seeds, _VARIED) if least <= _LONGEST_EXAMPLE else ():
        for length in (len(seed), len(seed) + 1, len(seed) + 4, least):
            run = (filler * length)[:length]
            padding = run[len(seed) :]
            yield from (run, seed + padding, padding + seed, filler + seed[len(filler) :])


def _shortest(facts: Facts) -> Outcome:
    """Searches a superset of the strings that the facts allow, so its EMPTY is theirs too."""
    matched = [parse(atom.source) for atom in facts.asserted(Matches) if atom.keyword == "pattern"]
    failed = [parse(atom.source) for atom in facts.denied(Matches) if atom.keyword == "pattern"]
    try:
        wanted = [automaton(each.regex) for each in matched]
        unwanted = [automaton(each.regex) for each in failed if each.is_exact]
        unwanted += [automaton(literals(atom.values)) for atom in facts.denied(Among)]
    except TooLargeError:
        return UNKNOWN
    return _search(wanted, unwanted, facts.least_size, facts.most_size)


def _search(wanted: list[Automaton], unwanted: list[Automaton], least: int, most: float) -> Outcome:
    """Breadth first: each layer holds the states that the strings of one length lead to."""
    automata = [*wanted, *unwanted]
    verdicts = [True] * len(wanted) + [False] * len(unwanted)
    characters = alphabet(automata)
    layer: dict[tuple[States, ...], str] = {tuple(each.start for each in automata): ""}
    tried: set[tuple[States, ...]] = set()
    moves = 0
    for length in count():
        if length >= least:
            for states, text in layer.items():
                pairs = zip(automata, states, strict=True)
                if [each.accepts(at, length == 0) for each, at in pairs] == verdicts:
                    return Found(text)
            tried.update(layer if length else ())
        if not layer or length >= most:
            return EMPTY
        moves += len(layer) * len(characters)
        if moves > _MOST_MOVES or length >= _LONGEST_EXAMPLE:
            break
        previous, layer = layer, {}
        for (states, text), character in product(previous.items(), characters):
            pairs = zip(automata, states, strict=True)
            after = tuple(each.step(at, character) for each, at in pairs)
            if all(after[: len(wanted)]) and after not in tried and after not in layer:
                layer[after] = text + character
    return UNKNOWN
