"""Build compare rows, a table, the facts and the stores from Step3 files."""

import argparse
import os

from covercheck.build import CompareBuilder
from covercheck.cli import OK
from covercheck.cli.step3_options import add_step3_options, say, settings_of
from covercheck.engine.conformance import gate_for
from covercheck.step3 import INPUT_DIR, OUTPUT_DIR, find_step3_files, left_out_files
from covercheck.terminal import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_step3_options(parser, insurers_required=False)
    parser.add_argument(
        "--output-dir",
        default=OUTPUT_DIR,
        metavar="DIR",
        help="where to write (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    folder, added = arguments.input_dir or INPUT_DIR, settings_of(arguments).get("insurers")
    say(*left_out_files(folder, gate_for(added)))
    files = find_step3_files(folder, arguments.insurers, added_insurers=added)
    built = CompareBuilder(added_insurers=added).build_from_step3_files(
        files, arguments.output_dir, reviewed=arguments.reviewed
    )
    lines = [
        f"[Insurers] {', '.join(built.insurers)}",
        f"[Input Dir] {folder}",
        f"[Output Dir] {arguments.output_dir}",
        "",
        *(f"Found: {os.path.basename(file)}" for file in files),
        "",
        "[Results]",
        f"  Rows file: {built.rows_file}",
        f"  Tables file: {built.tables_file}",
        f"  Facts file: {built.facts_file}",
        *(f"  Store file: {file}" for file in built.store_files),
        "",
        "[Stats]",
        f"  Total rows: {built.meta.total_rows}",
        f"  Insurers: {', '.join(built.insurers)}",
        f"  Total coverages in table: {built.meta.total_rows}",
        f"  Conflicts: {built.meta.conflict_count}",
        f"  Unknown rate: {built.meta.unknown_rate:.1f}%",
    ]
    if built.warnings:
        lines += ["", "[Warnings]", *(f"  - {warning}" for warning in built.warnings)]
    print("\n".join(map(printable, lines)))
    return OK
