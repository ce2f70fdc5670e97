"""What is remembered of what a viewer was told."""

from caseboard.table.viewer_log import FORGOTTEN_AT_ONCE, REMEMBERED_LINES, Log


def test_a_log_gives_its_last_lines_and_holds_few_more():
    log, told = Log(), []
    for line in range(3 * REMEMBERED_LINES):
        log.add(line)
        told.append(line)
        for count in 0, line // 2, line, line + 1, line + 2:
            assert log.since(count) == log.copy().since(count) == told[count:][-REMEMBERED_LINES:]
        assert len(log._lines) < REMEMBERED_LINES + FORGOTTEN_AT_ONCE
