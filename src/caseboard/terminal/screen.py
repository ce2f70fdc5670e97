"""The whole terminal as one screen: the alternate one, so that nothing stays in the scrollback."""

import time
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from itertools import zip_longest
from math import ceil
from threading import Timer

from rich.console import Console
from rich.control import Control
from rich.text import Text

from caseboard.table.protocol import Frame
from caseboard.table.text import one_line
from caseboard.terminal.board import RULER, Board
from caseboard.terminal.display import Display, numbered, read_line, subject_lines
from caseboard.terminal.menu import Menu

PANEL = 31
"""The least width of the choices beside the board."""
LOG_ROWS = 3
KEYS = "b board   k key   s summary   l log   r rules   h hint   q quit   ? help"

Block = list[Text]
"""Lines that stay on one page."""


class Screen(Display):
    def __init__(self, console: Console, board: Board, delay: float) -> None:
        super().__init__(console, board)
        self._delay = delay

    def opened(self) -> AbstractContextManager[object]:
        return self.console.screen(hide_cursor=False)

    def watch(self, frame: Frame, news: Sequence[str]) -> None:
        if news and self._delay:
            board = self._board(frame, None)
            room = self._room_beside(board)
            panel = self._wrap([frame.prompt], room, "bold") + self._summary(frame, room)
            body = _beside(board, panel[: self._body_rows])
            self._draw(body + self._log(frame, news, self._rows - len(body)), "")
            time.sleep(self._delay)

    def ask(self, menu: Menu, news: Sequence[str], note: str, page: int) -> str | None:
        frame = menu.frame
        board = [] if frame.question or frame.glimpses else self._board(frame, menu)
        foot = self._wrap([note], style="bold yellow")[:LOG_ROWS] or [self._keys(menu)]
        body = _beside(board, self._panel(menu, self._room_beside(board), page, bool(board)))
        log = self._log(frame, news, self._rows - len(body) - len(foot))
        assert frame.seat is not None
        self._draw(body + log + foot, f"{frame.seats[frame.seat].name}> ")
        return read_line() if frame.countdown is None else self._read_within(frame.countdown)

    def tell(self, title: str, paragraphs: Sequence[str]) -> None:
        pages = _paged([self._wrap([words]) or [Text()] for words in paragraphs], self._rows - 2)
        for number, lines in enumerate(pages, 1):
            last = number == len(pages)
            prompt = "Press Enter> " if last else "Enter for more, or q to go back> "
            self._draw([Text(one_line(title), "bold"), Text(), *lines], prompt)
            if read_line():
                return

    def show_board(self, menu: Menu) -> None:
        lines = self.board.draw(menu.frame, menu.offers, self.console.width, self._rows - 1)
        self._draw([*lines, Text(self.board.symbols(), "dim")], "Press Enter> ")
        read_line()

    def hand_over(self, name: str, private: Sequence[str], public: Sequence[str]) -> None:
        if private:
            self.tell("Before you pass the keyboard, for your eyes only", private)
        title = self._wrap(
            [f"Pass the keyboard to {name}. Everyone else, look away."], style="bold"
        )
        recent = self._wrap(public)[-max(1, self._rows - len(title) - 1) :]
        self._draw([*title, Text(), *recent], f"{name}, press Enter> ")
        read_line()

    @property
    def _rows(self) -> int:
        """Less the line for typing, and one below it so that Enter scrolls nothing."""
        return max(8, self.console.height - 2)

    @property
    def _body_rows(self) -> int:
        return self._rows - LOG_ROWS - 1

    def _board(self, frame: Frame, menu: Menu | None) -> Block:
        width = max(RULER + 2, self.console.width - PANEL - 1)
        return self.board.draw(frame, menu.offers if menu else (), width, self._body_rows)

    def _room_beside(self, board: Block) -> int:
        return max(12, self.console.width - max((line.cell_len + 1 for line in board), default=0))

    def _panel(self, menu: Menu, width: int, page: int, with_summary: bool) -> Block:
        """The prompt and one page of choices, and the summary if there is room."""
        frame = menu.frame
        seconds = f" ({ceil(frame.countdown)} seconds)" if frame.countdown else ""
        head = self._wrap([menu.group or frame.prompt + seconds], width, "bold")
        blocks = [self._wrap([words], width, "cyan") for words in subject_lines(menu)]
        digits = len(str(len(menu.choices)))
        blocks += [self._item(number.rjust(digits), text, width) for number, text in numbered(menu)]
        room = max(2, self._body_rows - len(head))
        if sum(map(len, blocks)) > room:
            example = menu.example
            tip = [Text(f"Or type a square, like {example}", "dim")] if example else []
            pages = _paged(blocks, max(1, room - 1 - len(tip)))
            more = Text(f"Page {page % len(pages) + 1} of {len(pages)}: Enter turns it", "dim")
            return [*head, *pages[page % len(pages)], more, *tip]
        lines = [*head, *(line for block in blocks for line in block)]
        return lines + self._summary(frame, width, self._body_rows - len(lines)) * with_summary

    def _item(self, number: str, label: str, width: int) -> Block:
        first, *rest = self._wrap([label], width - len(number) - 1) or [Text()]
        indent = " " * (len(number) + 1)
        head = Text.assemble((number, "bold green"), " ", first)
        return [head, *(Text.assemble(indent, line) for line in rest)]

    def _summary(self, frame: Frame, width: int, rows: int | None = None) -> Block:
        """As many whole lines of the summary as fit."""
        rows = self._body_rows - 2 if rows is None else rows
        lines = [Text()]
        for words in frame.summary:
            if len(lines) + len(block := self._wrap([words], width, "dim")) > rows:
                break
            lines += block
        return lines[:rows]

    def _log(self, frame: Frame, news: Sequence[str], rows: int) -> Block:
        """The end of the log in exactly so many rows, with what is new picked out."""
        told = [line.text for line in frame.log if line.text]
        older = told[: len(told) - len(news)][-rows:]
        blocks = [self._wrap([words], style="dim") for words in older]
        blocks += [self._wrap([words]) for words in news]
        room, lines = rows - (rows > LOG_ROWS + 1), blocks.pop() if blocks else []
        while blocks and len(blocks[-1]) + len(lines) <= room:
            lines = blocks.pop() + lines
        return ([Text()] * rows + lines)[len(lines) :]

    def _keys(self, menu: Menu) -> Text:
        if menu.takes_answer:
            return Text("/board   /summary   /log   /rules   /quit   /help", "dim")
        return Text(KEYS, "dim")

    def _wrap(self, paragraphs: Iterable[str], width: int | None = None, style: str = "") -> Block:
        texts = (Text(one_line(words), style) for words in paragraphs if words)
        width = width or self.console.width
        return [line for text in texts for line in text.wrap(self.console, width)]

    def _read_within(self, seconds: float) -> str | None:
        """When time is up the screen is wiped, and a late line is not taken for the next choice."""
        expired = []

        def wipe() -> None:
            expired.append(True)
            self._draw([Text("Time is up.", "bold")], "Press Enter> ")

        timer = Timer(seconds, wipe)
        timer.start()
        try:
            line = read_line()
        finally:
            timer.cancel()
            timer.join()
        return None if expired else line

    def _draw(self, lines: Block, prompt: str) -> None:
        # Each row is written over, since some terminals copy a cleared screen to the scrollback.
        width = self.console.width
        rows = [*lines[: self._rows], *[Text()] * (self._rows + 2 - min(len(lines), self._rows))]
        with self.console:
            for top, line in enumerate(rows[: self.console.height]):
                row = Text.assemble(line)
                row.truncate(width - (top > self._rows), overflow="crop", pad=True)
                self.console.control(Control.move_to(0, top))
                self.console.print(row, end="", soft_wrap=True)
            self.console.control(Control.move_to(0, self._rows))
            self.console.print(Text(prompt and f"{one_line(prompt)} ", "bold"), end="")


def _beside(board: Block, panel: Block) -> Block:
    if not board:
        return panel
    width = max(line.cell_len for line in board) + 1
    return [
        Text.assemble(left, " " * (width - left.cell_len), right)
        for left, right in zip_longest(board, panel, fillvalue=Text())
    ]


def _paged(blocks: Iterable[Block], rows: int) -> list[Block]:
    pages: list[Block] = [[]]
    for block in blocks:
        if pages[-1] and len(pages[-1]) + len(block) > rows:
            pages.append([])
        for line in block:
            if len(pages[-1]) == rows:
                pages.append([])
            pages[-1].append(line)
    return pages
