"""The whole PDF: a guide, the rules, the board and the pieces on one side, then cards on two."""

from collections.abc import Sequence
from pathlib import Path

from caseboard.engine import Game
from caseboard.engine.presentation.kit import SHEET, Deck, Face, Kit, Size
from caseboard.engine.presentation.narrator import with_marks_explained
from caseboard.i18n import tr
from caseboard.paper import PAPERS, Unprintable, questions
from caseboard.paper.board import Tiling, draw_plan, print_board
from caseboard.paper.cards import leaves, print_leaf
from caseboard.paper.fonts import Fonts
from caseboard.paper.pieces import print_pieces
from caseboard.paper.press import Box, Press
from caseboard.paper.questions import QuestionDeck
from caseboard.paper.typesetting import Paragraph
from caseboard.quiz.question import Question

ACCENT = "#1f4e96"


def make_pdf(
    game: Game, paper: str = "a4", pack: Sequence[Question] = (), font: Path | None = None
) -> bytes:
    """A set to print and play. Call it from one thread at a time, since ReportLab has globals."""
    if (kit := game.kit) is None:
        raise Unprintable(f"{game.title} has no set to print.")
    if paper not in PAPERS:
        raise Unprintable(f"The paper is {' or '.join(PAPERS)}, not {paper!r:.40}.")
    press = Press(tr(game.title), Size(*PAPERS[paper]), Fonts(font))
    decks: list[Deck | QuestionDeck] = [*kit.decks]
    if syllabus := game.table_rules.syllabus(0):
        back = Face(game.artist.gallery["cover"](), tr("Question"), colour=ACCENT)
        decks += questions.question_decks(pack or questions.built_in(syllabus), back, press.fonts)
    sheets = list(leaves(decks))
    tiling = Tiling.of(game.artist.layout, kit.space)
    # The guide, the rules and the pieces have a page each.
    one_sided = 3 + len(tiling.tiles()) + len(kit.sheets)
    first_card = one_sided + one_sided % 2 + 1
    two_sided = range(first_card, first_card + 2 * len(sheets))

    _print_guide(press, game, tiling, _steps(kit, tiling, decks, one_sided, two_sided))
    _print_rules(press, game, kit)
    print_board(press, game.artist.gallery["board"](), tiling)
    print_pieces(press, kit, tiling.space)
    for sheet in kit.sheets:
        with press.page(sheet.title) as area:
            room = press.heading(area, sheet.title, sheet.note)
            press.picture(sheet.picture, room.split(SHEET.height)[0])
    if one_sided % 2:
        with press.page(tr("left blank, so that the cards start on a new sheet")):
            pass
    for leaf in sheets:
        print_leaf(press, leaf)
    return press.finish()


def _heading(words: str) -> Paragraph:
    return Paragraph(words, bold=True, colour=ACCENT, scale=1.15, gap=0.7)


def _steps(
    kit: Kit, tiling: Tiling, decks: Sequence[Deck | QuestionDeck], one_sided: int, two_sided: range
) -> list[Paragraph]:
    width, height = (round(length / 10) for length in tiling.size)
    counts = [
        tr("{deck} ({cards, number})", deck=deck.name, cards=len(deck.cards)) for deck in decks
    ]
    return [
        _heading(tr("1. Print at actual size")),
        Paragraph(
            tr(
                "Print pages 1 to {single} on one side. Print pages {first} to {last} on both "
                "sides, flipped on the long edge. Use card for those if you can, so that nothing "
                "shows through, and try one sheet first.",
                single=one_sided,
                first=two_sided[0],
                last=two_sided[-1],
            )
        ),
        _heading(tr("2. Cut out the cards and pieces")),
        Paragraph(
            tr("Cut from the side that has the marks. You should have: {decks}.", decks=counts)
        ),
        Paragraph(tr("Besides scissors and glue, you need {things}.", things=kit.also_needed)),
        _heading(tr("3. Join the board")),
        Paragraph(
            tr(
                "Trim the white edges from the top and the left of each part. In the order of "
                "their numbers, glue each part over its neighbours, with its cut edges on their "
                "dashed lines. The board comes to {width} by {height} cm.",
                width=width,
                height=height,
            )
        ),
    ]


def _print_guide(press: Press, game: Game, tiling: Tiling, steps: list[Paragraph]) -> None:
    gallery, counts = game.artist.gallery, game.player_counts
    with press.page(tr("made with Caseboard")) as area:
        top, room = area.split(52)
        press.picture(gallery["cover"](), top._replace(width=76, height=47.5))
        words = [
            Paragraph(tr(game.title), bold=True, scale=1.9),
            Paragraph(
                tr(
                    "Print and play, for {least} to {most} players",
                    least=counts[0],
                    most=counts[-1],
                ),
                colour=ACCENT,
            ),
            Paragraph(tr(game.blurb)),
        ]
        press.write(words, Box(top.x + 82, top.y, top.width - 82, 48), 11)
        used = press.write(steps, room.split(100)[0], 11)
        draw_plan(press, gallery["board"](), tiling, room.split(used + 6)[1])


def _print_rules(press: Press, game: Game, kit: Kit) -> None:
    paragraphs = [Paragraph(tr("How to play {game}", game=tr(game.title)), bold=True, scale=1.6)]
    for section in with_marks_explained(kit.rules):
        paragraphs += [_heading(section.heading), *map(Paragraph, section.paragraphs)]
    with press.page(tr("rules")) as area:
        press.write(paragraphs, area, 12)
