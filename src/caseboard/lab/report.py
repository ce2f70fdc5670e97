"""A match as one HTML file that needs nothing else."""

from collections.abc import Iterator
from html import escape

from caseboard.lab import plots
from caseboard.lab.tally import Tally

STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2433; max-width: 44rem; margin: 2rem auto;
  padding: 0 1rem }
h1 { line-height: 1.15 } h2 { margin: 2.5rem 0 0 } p { color: #566074; margin: .25rem 0 1rem }
"""


def report(tally: Tally) -> str:
    match, title = tally.match, escape(f"{tally.game.title}: {tally.games:,} games")
    options = "".join(f", {name}={value}" for name, value in match.options.items())
    seats = "rotated" if match.rotate else "fixed"
    set_up = f"{', '.join(match.entrants)}; {seats} seats, seed {match.seed}{options}."
    sections = "".join(
        f"<h2>{escape(heading)}</h2><p>{escape(note)}</p>{plot}"
        for heading, note, plot in _sections(tally)
    )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{STYLE}</style>"
        f"<h1>{title}</h1><p>{escape(set_up)}</p>{sections}</html>\n"
    )


def _sections(tally: Tally) -> Iterator[tuple[str, str, str]]:
    entrants = zip(tally.match.entrants, tally.by_entrant, strict=True)
    yield "Wins by bot", "Whiskers are 95% intervals.", plots.rates(list(entrants))
    yield (
        "Wins by seat and role",
        f"Games with no winner: {tally.undecided:,}.",
        plots.rates([(tally.seat_name(seat), rate) for seat, rate in enumerate(tally.by_seat)]),
    )
    yield (
        "Game length",
        f"Games by rounds played. The median is {tally.median_rounds:g}, "
        f"and {tally.reached_limit:,} reached the round limit.",
        plots.histogram(tally.rounds),
    )
    yield (
        "Where pieces go",
        "A disc's area is how often a piece stepped on that space.",
        plots.heat_map(tally.game.artist, tally.footfall),
    )
    for kind, rates in tally.by_notable.items():
        yield (
            kind,
            "How often the side that had it won.",
            plots.rates(sorted(rates.items(), key=lambda row: -row[1].share)),
        )
