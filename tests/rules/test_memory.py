import pickle

from covercheck.validators.memory import Memory, forget_everything


def memory_and_log():
    read = []
    return Memory(lambda text: read.append(text) or text.upper()), read


def test_each_string_is_read_once_until_everything_is_forgotten():
    memory, read = memory_and_log()
    assert [memory[text] for text in ("a", "b", "a")] == ["A", "B", "A"]
    forget_everything()
    assert memory["a"] == "A"
    assert read == ["a", "b", "a"]


def test_endless_new_strings_make_it_forget_instead_of_grow():
    memory, _ = memory_and_log()
    for number in range(30_000):
        assert memory[str(number)] == str(number)
    assert len(memory) < 10_000


def test_what_is_remembered_stays_in_its_process():
    memory = Memory(str.upper)
    assert memory["a"] == "A"
    copy = pickle.loads(pickle.dumps(memory))
    assert (len(copy), copy["b"]) == (0, "B")
