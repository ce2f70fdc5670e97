"""What every other test here counts on."""

from contextlib import closing

from tests.server.playing import Socket, first_move


def played_out(server):
    """Ann's questions and the record's actions, of a short game against a bot."""
    table = server.table("carmen", ["human", "normal"], ["Ann"], max_rounds=4)
    questions, step = [], -1
    with closing(Socket(f"{server.address}api/tables/{table.code}/ws", table.tokens[0])) as socket:
        while (frame := socket.next())["status"] != "over":
            if frame["legal"] and frame["step"] > step:
                step = frame["step"]
                questions += [frame["question"]["text"]] if frame.get("question") else []
                socket.send(first_move(frame))
    return questions, server.call("GET", f"tables/{table.code}/record")["actions"]


def test_a_game_is_the_same_whatever_other_tables_do(server):
    questions, actions = played_out(server)
    server.table("lineup", ["random", "random"], max_rounds=10)
    assert len(set(questions)) > 1
    assert played_out(server) == (questions, actions)
