"""Time and memory as the input grows, and past the limits."""

import gzip
import json
from pathlib import Path

from covercheck.reading.stores import load_store
from tools.bench.corpus import Corpus, as_lines
from tools.bench.measuring import COVERCHECK, Rows, per_item, run_command
from tools.bench.runaways import RUNAWAYS


def long_logs(corpus: Corpus, folder: Path) -> Rows:
    yield "Gzipped JSON Lines", "Messages", "CPU s", "µs each", "Peak MB"
    for kind, messages, status in (("valid", corpus.valid, 0), ("faulty", corpus.faulty, 1)):
        thousand = gzip.compress(as_lines([messages[n % len(messages)] for n in range(1000)]))
        for count in (20_000, 200_000):
            (folder / "log.jsonl.gz").write_bytes(thousand * (count // 1000))
            ran = run_command(folder, COVERCHECK, "check", "log.jsonl.gz", status=status)
            each = f"{ran.cpu / count * 1e6:.0f}"
            yield kind, f"{count:,}", f"{ran.cpu:.1f}", each, f"{ran.megabytes:.0f}"


def builds(corpus: Corpus, folder: Path) -> Rows:
    yield (
        "Real data ×",
        "build, CPU s",
        "build, peak MB",
        "Store load, CPU s",
        "Look-up, µs",
        "Table on one line, MB",
        "check of the table, CPU s",
    )
    for times in (1, 10, 100):
        step3, built = folder / f"step3-{times}", folder / f"built-{times}"
        insurers = _multiply(corpus.step3, step3, times)
        arguments = f"--input-dir={step3}", f"--output-dir={built}", "--insurers", *insurers
        build = run_command(folder, COVERCHECK, "build", *arguments)
        loading, store = per_item(load_store, [built])() / 1e6, load_store(built)
        lines = (line for path in built.glob("*_evidence_store.jsonl") for line in path.open("rb"))
        look_up = per_item(store.records, [json.loads(line)["evidence_ref"] for line in lines])()
        table = built / "compare_tables_v1.jsonl"
        size = table.stat().st_size / 1e6
        check = run_command(folder, COVERCHECK, "check", table)
        figures = build.cpu, build.megabytes, loading, look_up, size, check.cpu
        yield str(times), *(f"{figure:,.{2 if figure < 10 else 0}f}" for figure in figures)


def _multiply(source: Path, target: Path, times: int) -> set[str]:
    """Writes each record that many times, under new codes and names. Gives the insurers."""
    target.mkdir()
    insurers = set()
    for path in source.glob("*.jsonl"):
        records = [json.loads(line) for line in path.read_bytes().splitlines()]
        insurers |= {record["insurer_key"] for record in records}
        with open(target / path.name, "w", encoding="utf-8") as file:
            for copy in range(times):
                for record in records:
                    code, name = record.get("coverage_code"), record["coverage_name_raw"]
                    renamed = {
                        "coverage_code": code and f"{code}_{copy}",
                        "coverage_name_raw": f"{name}({copy}형)" if copy else name,
                    }
                    print(json.dumps(record | renamed, ensure_ascii=False), file=file)
    return insurers


def runaway_files(_: Corpus, folder: Path) -> Rows:
    yield "Past a limit", "Rule", "Wall s", "Peak MB"
    for name, content in RUNAWAYS.items():
        (folder / name).write_bytes(content())
        ran = run_command(folder, COVERCHECK, "check", name, "--format=json", status=1)
        [finding] = json.loads(ran.output.read_bytes())["findings"]
        yield name, finding["rule"], f"{ran.wall:.2f}", f"{ran.megabytes:.0f}"
