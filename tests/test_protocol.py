from tools import write_protocol


def test_the_clients_types_are_those_of_the_server():
    files = write_protocol.files()
    assert {path.parent.name for path in files} >= {"src", "carmen", "lineup", "gotham"}
    for path, text in files.items():
        assert path.read_text(encoding="utf-8") == text
