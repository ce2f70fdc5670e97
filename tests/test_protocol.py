from tools import write_protocol


def test_the_clients_types_are_those_of_the_server():
    assert write_protocol.TARGET.read_text(encoding="utf-8") == write_protocol.typescript()
