from covercheck.validators.findings import Fault
from covercheck.validators.string_memory import StringMemory

FAULT = Fault("raw-text", (), "message", "hint")


def memory_and_log():
    read = []

    def rule(texts):
        read.extend(texts)
        return [(text, FAULT) for text in texts if text.startswith("bad")]

    return StringMemory(rule), read


def test_each_string_is_read_once_and_keeps_its_verdict():
    memory, read = memory_and_log()
    assert memory.faults(["good", "bad", "good"]) == {"bad": [FAULT]}
    assert memory.faults(["bad", "bad too"]) == {"bad": [FAULT], "bad too": [FAULT]}
    assert memory.faults(["good"]) == {}
    assert sorted(read) == ["bad", "bad too", "good"]


def test_endless_new_strings_make_it_forget_instead_of_grow():
    memory, read = memory_and_log()
    for number in range(30_000):
        memory.faults(["label", str(number)])
    assert read.count("label") == 2
