"""Our whole check against the peers' schema-only check."""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median

import jsonschema
import jsonschema_rs
from hypothesis import given, settings

import covercheck
from covercheck.generated.models import Ex3CompareMessage
from covercheck.step3 import load_step3
from covercheck.testing import documents
from covercheck.validators.catalogue import load_generated
from tools.bench.corpus import Corpus, as_lines
from tools.bench.measuring import COVERCHECK, Rows, interleaved, per_item, run_command

_SCHEMA = load_generated("schemas/ex3-compare.json")
_WARM, _COLD = "covercheck, warm", "covercheck, cold"
_ADVICE = "삼성화재가 더 유리하므로 추천합니다"  # Invented.


def valid_messages(corpus: Corpus, _: Path) -> Rows:
    messages, validator = corpus.valid, covercheck.Validator(strict=True)
    with_store = covercheck.Validator(load_step3(corpus.step3).store_records(), strict=True)
    with_store.ensure_valid(messages[0])  # Its caches now exist, and are emptied in each round.
    compiled = import_module("fastjsonschema").compile(_SCHEMA)
    reference, native = (
        jsonschema.Draft202012Validator(_SCHEMA),
        jsonschema_rs.validator_for(_SCHEMA),
    )
    peers: dict[str, Callable[[bytes], object]] = {
        "covercheck with a store, cold": with_store.ensure_valid,
        "jsonschema": lambda message: reference.validate(json.loads(message)),
        "fastjsonschema": lambda message: compiled(json.loads(message)),
        "pydantic": Ex3CompareMessage.model_validate_json,
        "jsonschema-rs": lambda message: native.validate(json.loads(message)),
        "json.loads alone": json.loads,
    }
    return _against(peers, validator.ensure_valid, messages, "valid")


def new_names(corpus: Corpus, _: Path) -> Rows:
    validator, reference = covercheck.Validator(), jsonschema.Draft202012Validator(_SCHEMA)
    yield "The example with a new name and amount", "covercheck, µs", "jsonschema, µs", "÷ ours"
    for label, everywhere in (("three new strings", False), ("five new strings", True)):
        messages = corpus.examples_with_new_names(everywhere)
        contenders = {
            "ours": per_item(validator.validate, messages, empty_caches_every=len(messages)),
            "theirs": per_item(lambda each: reference.validate(json.loads(each)), messages),
        }
        ours, theirs = interleaved(contenders, rounds=15).values()
        yield label, f"{ours:,.0f}", f"{theirs:,.0f}", f"{theirs / ours:.1f}"


def new_sentences(corpus: Corpus, _: Path) -> Rows:
    """In a new process each time, so that no pattern has been compiled before it is needed."""
    messages = corpus.with_new_sentences
    heading = f"{len(messages)} new sentences, in jsonschema checks"
    yield heading, "Median", "99th percentile", "Mean of the slowest 1%", "Slowest"
    for run in range(1, 4):
        with get_context("spawn").Pool(1) as pool:
            costs = pool.apply(_costs, (messages, corpus.example))
        slowest = costs[-(len(costs) // 100) :]
        figures = median(costs), slowest[0], mean(slowest), slowest[-1]
        yield f"Run {run}", *(f"{figure:.2f}" for figure in figures)


def _costs(messages: list[bytes], first: str) -> list[float]:
    validator, reference = covercheck.Validator(), jsonschema.Draft202012Validator(_SCHEMA)
    for _ in range(2):  # The second document of a contract pays for unrolling its walk.
        validator.validate(first)
    ours, theirs = [], []
    for message in messages:
        ours.append(per_item(validator.validate, [message])())
        theirs.append(per_item(lambda each: reference.validate(json.loads(each)), [message])())
    unit = median(theirs)
    return sorted(spent / unit for spent in ours)


def faulty_messages(corpus: Corpus, _: Path) -> Rows:
    validator = covercheck.Validator()
    reference, native = (
        jsonschema.Draft202012Validator(_SCHEMA),
        jsonschema_rs.validator_for(_SCHEMA),
    )
    peers: dict[str, Callable[[bytes], object]] = {
        "jsonschema iter_errors": lambda message: list(reference.iter_errors(json.loads(message))),
        "jsonschema-rs iter_errors": lambda message: list(native.iter_errors(json.loads(message))),
    }
    return _against(peers, lambda each: validator.validate(each).findings, corpus.faulty, "faulty")


def _against(
    peers: dict[str, Callable[[bytes], object]],
    ours: Callable[[bytes], object],
    messages: list[bytes],
    kind: str,
) -> Rows:
    ours(messages[0])  # Its caches must exist before they can be found.
    contenders = {
        "covercheck, nothing remembered": per_item(ours, messages, empty_caches_every=1),
        _COLD: per_item(ours, messages, empty_caches_every=len(messages)),
        _WARM: per_item(ours, messages),
        **{name: per_item(peer, messages) for name, peer in peers.items()},
    }
    times = interleaved(contenders, rounds=15)
    size = sum(map(len, messages)) / len(messages) / 1000
    yield f"{len(messages)} {kind} messages of {size:.1f} kB", "µs each", "÷ cold", "÷ warm"
    for name, spent in times.items():
        yield name, f"{spent:,.0f}", f"{spent / times[_COLD]:.2f}", f"{spent / times[_WARM]:.2f}"


def cold_start(corpus: Corpus, folder: Path) -> Rows:
    advice = json.loads(corpus.valid[0]) | {"title": _ADVICE}
    messages = {
        "valid": corpus.valid[0],
        "faulty": corpus.faulty[len(corpus.faulty) // 2],
        "with a forbidden sentence": json.dumps(advice, ensure_ascii=False).encode(),
    }
    (folder / "schema.json").write_text(json.dumps(_SCHEMA))
    peer = Path(sys.executable).with_name("check-jsonschema"), "--schemafile", "schema.json"

    def cpu(status: bool, *command: str | Path) -> float:
        return run_command(folder, *command, "one.json", status=status).cpu

    yield "A new process, one message", "covercheck, ms", "check-jsonschema, ms", "÷ ours"
    for kind, message in messages.items():
        (folder / "one.json").write_bytes(message)
        contenders = {
            "ours": partial(cpu, kind != "valid", COVERCHECK, "check"),
            "theirs": partial(cpu, kind == "faulty", *peer),
        }
        ours, theirs = interleaved(contenders, rounds=21).values()
        yield kind, f"{ours * 1000:.0f}", f"{theirs * 1000:.0f}", f"{theirs / ours:.2f}"


def two_jobs(corpus: Corpus, folder: Path) -> Rows:
    yield "20,000 messages", "--jobs 1, wall s", "--jobs 2, wall s", "Speed-up", "Same output"
    for kind, messages, status in (("valid", corpus.valid, 0), ("faulty", corpus.faulty, 1)):
        with open(folder / "log.jsonl", "wb") as log:
            log.writelines([as_lines(messages)] * (20_000 // len(messages)))
        yield kind, *_one_job_and_two(folder, status)


def _one_job_and_two(folder: Path, status: int) -> list[str]:
    outputs = set()

    def wall(jobs: str) -> float:
        arguments = "check", "log.jsonl", "--format=json", f"--jobs={jobs}"
        ran = run_command(folder, COVERCHECK, *arguments, status=status)
        outputs.add(ran.output.read_bytes())
        return ran.wall

    one, two = interleaved({jobs: partial(wall, jobs) for jobs in "12"}, rounds=3).values()
    return [f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}", "yes" if len(outputs) == 1 else "NO"]


def draws(_: Corpus, __: Path) -> Rows:
    drawn = []

    @settings(max_examples=100, database=None, derandomize=True, deadline=None)
    @given(documents("ex3-compare"))
    def draw(message: object) -> None:
        drawn.append(message)

    started = time.process_time()
    draw()
    spent = time.process_time() - started
    yield "EX3 draws", "Valid", "CPU s"
    yield str(len(drawn)), str(sum(covercheck.validate(each).ok for each in drawn)), f"{spent:.2f}"
