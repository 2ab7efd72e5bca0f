"""Work is counted in function calls, which do not depend on the machine as time does."""

import cProfile

import pytest

from covercheck.build import CompareBuilder
from covercheck.step3 import load_step3
from tests.engine.records import compose, record, write_step3

TEXT = "암진단비\n암으로 진단받은 때 가입금액 지급(최초 1회한)\n2,000만원"


def calls(work):
    with cProfile.Profile() as profile:
        work()
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("code", ["A4200_1", "A4200_{}"], ids=["one code", "many codes"])
def test_ten_times_the_records_take_ten_times_the_work(tmp_path, code):
    def work(size):
        records = [
            record(f"{n}. 암진단비", f"{n}\n{TEXT}", code=code.format(n)) for n in range(size)
        ]
        path = write_step3(tmp_path, "lotte", records)
        return calls(lambda: CompareBuilder().build_from_step3_files([path], tmp_path / "out")) + (
            calls(lambda: compose(load_step3(tmp_path)))
        )

    work(2)  # Fills the caches.
    assert work(50) < 11 * work(5)
