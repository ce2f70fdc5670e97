"""What a match's results add up to."""

from collections import Counter, defaultdict
from math import sqrt
from statistics import NormalDist, median
from typing import Any, NamedTuple

from caseboard.lab.match import Match, Result

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible near 0 and 1."""
        pull = _Z**2 / self.games
        middle = self.share + pull / 2
        reach = _Z * sqrt((self.share * (1 - self.share) + pull / 4) / self.games)
        return max(0, (middle - reach) / (1 + pull)), min(1, (middle + reach) / (1 + pull))

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({100 * low:.1f}–{100 * high:.1f})"


class Tally:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.game, _ = match.set_up()
        self.games = 0
        self.undecided = 0
        self.reached_limit = 0
        self.rounds: Counter[int] = Counter()
        self.footfall: Counter[str] = Counter()
        self._entrant_wins: Counter[int] = Counter()
        self._seat_wins: Counter[int] = Counter()
        self._notable_games: Counter[tuple[str, str]] = Counter()
        self._notable_wins: Counter[tuple[str, str]] = Counter()

    def add(self, result: Result) -> None:
        seating = self.match.seating(result.number)
        self.games += 1
        self.undecided += not result.winners
        self.reached_limit += result.reached_limit
        self.rounds[result.rounds] += 1
        self.footfall.update(result.footfall)
        self._seat_wins.update(result.winners)
        self._entrant_wins.update(seating[seat] for seat in result.winners)
        for notable in result.notables:
            self._notable_games[notable.kind, notable.name] += 1
            self._notable_wins[notable.kind, notable.name] += notable.seat in result.winners

    @property
    def by_entrant(self) -> list[Rate]:
        return [Rate(self._entrant_wins[entrant], self.games) for entrant in self.game.seats]

    @property
    def by_seat(self) -> list[Rate]:
        return [Rate(self._seat_wins[seat], self.games) for seat in self.game.seats]

    @property
    def by_notable(self) -> dict[str, dict[str, Rate]]:
        """By kind and name: how often the side that had it won."""
        rates: dict[str, dict[str, Rate]] = defaultdict(dict)
        for (kind, name), games in sorted(self._notable_games.items()):
            rates[kind][name] = Rate(self._notable_wins[kind, name], games)
        return rates

    @property
    def median_rounds(self) -> float:
        return median(self.rounds.elements())

    def seat_name(self, seat: int) -> str:
        role = self.game.role(seat)
        return f"Seat {seat}: {role}" if role else f"Seat {seat}"

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.match.game,
            "seats": self.match.entrants,
            "seed": self.match.seed,
            "games": self.games,
            "wins": [rate.wins for rate in self.by_entrant],
            "intervals": [[round(end, 4) for end in rate.interval] for rate in self.by_entrant],
            "wins_by_seat": [rate.wins for rate in self.by_seat],
            "no_winner": self.undecided,
            "reached_round_limit": self.reached_limit,
            "median_rounds": self.median_rounds,
        }
