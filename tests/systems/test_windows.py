"""What Windows does differently, as far as any system can show it. Wine shows the rest."""

import asyncio
import io
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from unittest.mock import AsyncMock, Mock
from urllib.parse import unquote, urlsplit

import pytest

from caseboard.cli import output
from caseboard.server.http import windows_loop
from caseboard.store.backends.sqlite import uri_of_existing

NETWORK_NAME_DELETED, NO_BUFFERS = 64, 10055


def windows_error(number):
    error = OSError(22, f"WinError {number}")
    error.winerror = number
    return error


@pytest.mark.anyio
async def test_a_failed_accept_is_tried_again_and_logged_unless_a_client_left(monkeypatch, caplog):
    monkeypatch.setattr(windows_loop, "SECONDS_TO_RECOVER", 0)
    failures = [windows_error(NETWORK_NAME_DELETED), windows_error(NO_BUFFERS)]
    accept = AsyncMock(side_effect=[*failures, "a client"])
    with socket.socket() as listener:
        assert await windows_loop.next_client(accept, listener) == "a client"
    assert caplog.messages == [f"A connection could not be accepted: {failures[1]}"]


@pytest.mark.anyio
async def test_accepting_ends_with_the_listener_and_starves_nothing_until_then():
    accept = AsyncMock(side_effect=[windows_error(NETWORK_NAME_DELETED)] * 3)
    with socket.socket() as listener:
        asyncio.get_running_loop().call_soon(listener.close)
        with pytest.raises(OSError, match="WinError 64"):
            await windows_loop.next_client(accept, listener)
    assert accept.call_count == 2


def test_only_a_client_that_left_is_kept_out_of_the_log():
    loop, ours = Mock(), {"exception": windows_error(NO_BUFFERS)}
    for context in {"exception": windows_error(NETWORK_NAME_DELETED)}, ours, {}:
        windows_loop.log_our_faults(loop, context)
    assert [call.args[0] for call in loop.default_exception_handler.call_args_list] == [ours, {}]


@pytest.mark.parametrize(
    "path",
    [
        PureWindowsPath(r"\\school\staff\Año 7\games.db"),
        PureWindowsPath(r"\\?\UNC\school\staff\games.db"),
        PureWindowsPath(r"C:\100% #1\games.db"),
        PurePosixPath("//srv/why?.db"),
    ],
)
def test_sqlite_is_given_the_whole_path_and_no_host(path):
    parts = urlsplit(uri_of_existing(path))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", str(path), "mode=rw")


def test_sqlite_opens_that_path_and_makes_no_file(tmp_path):
    file = tmp_path / "Año 7 #1%20.db"
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):
        sqlite3.connect(uri_of_existing(file), uri=True)
    file.touch()
    with closing(sqlite3.connect(uri_of_existing(file), uri=True)) as connection:
        connection.execute("CREATE TABLE kept (it)")
    assert file.stat().st_size


@pytest.mark.parametrize(
    ("system", "path", "typed"),
    [
        ("win32", PureWindowsPath(r"C:\Users\Zoë\a-1.save"), r"C:\Users\Zoë\a-1.save"),
        ("win32", PureWindowsPath(r"C:\Ann O'Neil\a.save"), r'''"C:\Ann O'Neil\a.save"'''),
        ("win32", PureWindowsPath(r"C:\R&D\a.save"), r'"C:\R&D\a.save"'),
        ("darwin", PurePosixPath("/My Games/a.save"), "'/My Games/a.save'"),
    ],
)
def test_a_suggested_path_is_quoted_for_the_systems_shell(monkeypatch, system, path, typed):
    monkeypatch.setattr(output, "sys", Mock(platform=system))
    assert output.quoted(path) == typed


@pytest.mark.parametrize(("asked", "written"), [("", "Київ é".encode()), ("cp1252", b"???? \xe9")])
def test_windows_pipes_carry_utf_8_unless_asked_otherwise(monkeypatch, asked, written):
    given = io.TextIOWrapper(io.BytesIO("東京".encode("utf-8-sig")), "cp1252")
    out, errors = (io.TextIOWrapper(io.BytesIO(), "cp1252", "replace") for _ in range(2))
    windows = Mock(wraps=sys, platform="win32", stdin=given, stdout=out, stderr=errors)
    monkeypatch.setattr(output, "sys", windows)
    monkeypatch.setenv("PYTHONIOENCODING", asked)
    output.tolerate_any_text()
    for stream in out, errors:
        print("Київ é", end="", file=stream, flush=True)
        assert stream.buffer.getvalue() == written
    assert (given.read() == "東京") is not bool(asked)
