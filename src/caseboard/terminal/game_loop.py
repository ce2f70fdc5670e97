"""The game loop: whose keyboard it is, and what comes of each line that they type."""

from caseboard.engine.presentation.narrator import with_marks_explained
from caseboard.table import Refusal
from caseboard.table.output.log_lines import lines_since
from caseboard.terminal.display import Display
from caseboard.terminal.local_table import LocalTable
from caseboard.terminal.menu import Menu, Pick
from caseboard.terminal.story import winners

HELP = (
    "Type the number of a choice, and press Enter.",
    "To move, you may also name the place (museum) or its square (f7, or row and column: 3,14).",
    "Enter alone turns the page of choices, or takes the only one.",
    "",
    "b or board: the whole board",
    "k or key: what the marks on the board stand for",
    "s or summary: the position in words",
    "l or log: what has happened",
    "r or rules: how to play",
    "h or hint: what a bot would do",
    "q or quit: stop for now. Every step is saved.",
    "",
    "While a question waits for your answer, start these with a slash: /rules.",
)
COMMANDS = ("board", "key", "summary", "log", "rules", "hint", "quit", "help")
_ALIASES = {name[0]: name for name in reversed(COMMANDS)} | {"?": "help"}


class GameLoop:
    def __init__(self, local: LocalTable, display: Display) -> None:
        self._local = local
        self._table = table = local.table
        self._display = display
        self._has_rivals = len({table.game.team(seat) for seat in local.people}) > 1
        self._holder = None if self._has_rivals else min(local.people, default=None)
        """The seat whose secrets may be on the screen."""
        self._told = dict.fromkeys([None, *local.people], 0)

    def play(self) -> None:
        """Play to the end. EOFError means that the player has stopped."""
        with self._display.opened():
            while self._table.status != "over":
                seat = self._local.waited_for()
                if seat is None:
                    self._local.make_automatic_move()
                    if self._has_rivals:
                        self._display.watch(self._local.frame(None), self._unread(None))
                    else:
                        self._display.watch(self._local.frame(self._holder), self._news())
                else:
                    self._pass_to(seat)
                    self._take_turn(seat)

    def ending(self) -> list[str]:
        """The last of the log, the result and the standings."""
        frame = self._local.frame(None if self._has_rivals else self._holder)
        names = self._table.names
        assert frame.outcome is not None
        return [
            *self._unread(frame.seat),
            "",
            f"Game over. {frame.prompt}",
            winners(frame.outcome, names),
            *(f"{names[standing.seat]}: {standing.note}" for standing in frame.standings),
        ]

    def _unread(self, seat: int | None) -> list[str]:
        lines = lines_since(self._table, seat, self._told[seat])
        self._told[seat] = self._table.log(seat).count
        return [line.text for line in lines if line.text]

    def _news(self) -> list[str]:
        """What the holder has not read. Whatever they read, their team and the room have too."""
        holder = self._holder
        news = self._unread(holder)
        for seat in (None, *(() if holder is None else self._table.people_with(holder))):
            self._unread(seat)
        return news

    def _pass_to(self, seat: int) -> None:
        if self._has_rivals and self._holder not in self._table.game.team(seat):
            public = [line.text for line in lines_since(self._table, None, 0) if line.text]
            news = [] if self._holder is None else self._unread(self._holder)
            private = [line for line in news if line not in public]
            self._display.hand_over(self._table.names[seat], private, public)
        self._holder = seat

    def _take_turn(self, seat: int) -> None:
        news, group, note, page = self._news(), None, "", 0
        while True:
            menu = Menu(self._local.frame(seat), self._table.game.artist, group)
            typed = self._display.ask(menu, news, note, page)
            if typed is None:
                return self._local.make_automatic_move()
            news, note = [], ""
            if command := _command(typed, menu):
                note = self._run_command(command, menu, seat)
            elif menu.takes_answer and typed in _ALIASES:
                # Out of habit, most likely, and as an answer it would cost the turn.
                note = f"For the command, type /{typed}. To answer “{typed}”, type ={typed}."
            elif pick := _pick(typed, menu):
                if offer := pick.choice.offer:
                    return self._local.act(seat, offer.action, pick.answer)
                group, page = pick.choice.group, 0
            elif typed:
                count = len(menu.choices)
                note = f"“{typed:.30}” is not a choice. Type a number up to {count}, or ? for help."
            else:
                page += 1

    def _run_command(self, command: str, menu: Menu, seat: int) -> str:
        """Carry out a command, and return a note to show with the choices."""
        frame, game, display = menu.frame, self._table.game, self._display
        match command:
            case "quit":
                raise EOFError
            case "hint":
                return self._hint(menu, seat)
            case "board":
                display.show_board(menu)
            case "key":
                display.tell("Key to the board", list(display.board.key(frame)))
            case "summary":
                display.tell("Summary", frame.summary)
            case "log":
                display.tell("Log, newest first", [x.text for x in reversed(frame.log) if x.text])
            case "rules":
                sections = with_marks_explained(game.narrator.how_to_play)
                parts = ((part.heading.upper(), *part.paragraphs, "") for part in sections)
                display.tell(game.title, [words for part in parts for words in part])
            case _:
                display.tell("Help", HELP)
        return ""

    def _hint(self, menu: Menu, seat: int) -> str:
        try:
            hint = self._local.hint(seat)
        except Refusal as refusal:
            return str(refusal)
        offer = next(offer for offer in menu.frame.offers if offer.action == hint.action)
        listed = [c.offer for c in Menu(menu.frame, self._table.game.artist, offer.group).choices]
        where = f"{offer.group}, " if offer.group else ""
        return f"Hint: {offer.label} ({where}choice {listed.index(offer) + 1}). {hint.reason}"


def _command(typed: str, menu: Menu) -> str | None:
    word = typed.removeprefix("/").casefold()
    word = _ALIASES.get(word, word)
    return word if word in COMMANDS and (typed[0] == "/" or not menu.takes_answer) else None


def _pick(typed: str, menu: Menu) -> Pick | None:
    if not typed:
        # Not among faces, where Enter may be meant to turn the page.
        alone = len(menu.choices) == 1 and not menu.takes_answer and len(menu.frame.glimpses) < 2
        return Pick(menu.choices[0]) if alone else None
    if pick := menu.numbered(typed):
        return pick
    return menu.answered(typed) if menu.takes_answer else menu.named(typed)
