"""Each legal action as a person meets it."""

from collections.abc import Mapping, Sequence
from typing import Final

from caseboard.engine.presentation.narrator import Offer
from caseboard.games.carmen.content import Content
from caseboard.games.carmen.narrator.names import space_names, suspect_name, value_names, way
from caseboard.games.carmen.narrator.reasons import reasons
from caseboard.games.carmen.rules.questions import LONG_MOVE, STEPS
from caseboard.games.carmen.view import CarmenView, space_of
from caseboard.i18n import cache_per_language, marktr, tr

_ANSWERS: Final = {
    "open": marktr("Answer, for up to {steps, plural, one {# step} other {# steps}}"),
    "choices": marktr("See the choices, for up to {steps, plural, one {# step} other {# steps}}"),
}
_LABELS: Final = {
    "stay": marktr("Stay put"),
    "escape": marktr("Play your Escape card"),
    "surrender": marktr("Hand over your clues"),
}


def offers(
    content: Content, view: CarmenView, legal: Sequence[str], names: Sequence[str]
) -> list[Offer]:
    moves = _moves(content, view, legal, names) if view["phase"] == "move" else {}
    return [moves.get(action) or _offer(content, view, action) for action in legal]


def _moves(
    content: Content, view: CarmenView, legal: Sequence[str], names: Sequence[str]
) -> dict[str, Offer]:
    """There may be hundreds in a frame, so whatever they share is looked up once."""
    grid, seat, spaces, ways = content.grid, view["turn"], space_names(content), _ways()
    prizes, why = _prizes(content, view), reasons(view, names, content)
    movers = {
        piece: (space_of(view["players"][seat], piece), f"{piece}-{seat}", group)
        for piece, group in (("detective", None), ("henchman", tr("Move henchman")))
        if piece == "detective" or view["part"] == 1
    }
    plain_label = tr("{space}, {way}", space="{0}", way="{1}").format
    moves = {}
    for action in legal:
        verb, _, end = action.partition(":")
        if verb in movers:
            start, piece, group = movers[verb]
            space, moved = spaces[end].label, ways[grid.offset(start, end)]
            prize = prizes.get(action)
            label = tr(prize, space=space, way=moved) if prize else plain_label(space, moved)
            path = tuple(grid.route(start, end))
            reason = why.get(action, "")
            moves[action] = Offer(action, label, end, piece, path, group, reason, wins=bool(prize))
    return moves


@cache_per_language
def _ways() -> Mapping[tuple[int, int], str]:
    span = range(-LONG_MOVE, LONG_MOVE + 1)
    return {(down, across): way(down, across) for down in span for across in span if down or across}


def _prizes(content: Content, view: CarmenView) -> dict[str, str]:
    """The moves that win something, with the message for their labels."""
    prizes = {
        f"henchman:{content.landmarks[landmark].space}": marktr("{space}, {way}: pick up a clue")
        for landmark in view["lying"].values()
    }
    for seat, player in enumerate(view["players"]):
        if seat != view["turn"] and player["carries"]:
            prizes[f"detective:{player['henchman']}"] = marktr("{space}, {way}: catch a henchman")
    if hideout := view["players"][view["turn"]]["hideout"]:
        space = content.landmarks[hideout].space
        prizes[f"detective:{space}"] = marktr("{space}, {way}: arrest the thief")
    return prizes


def _offer(content: Content, view: CarmenView, action: str) -> Offer:
    verb, _, target = action.partition(":")
    match verb:
        case "place":
            return Offer(action, space_names(content)[target].label, target)
        case "accuse":
            label = _accusation(content, target)
        case "wait" if view["arrived"]:
            label = tr("End your turn without accusing")
        case "wait":
            label = tr("Take a question without accusing")
        case "answer" if view["phase"] == "warrant":
            label = tr("Answer with the choices, for a Warrant")
        case "answer":
            label = tr(_ANSWERS[target], steps=STEPS[target])
        case _:
            label = tr(_LABELS[action])
    return Offer(action, label)


@cache_per_language
def _accusation(content: Content, suspect: str) -> str:
    return tr(
        "Accuse {suspect} ({traits_lower})",
        suspect=suspect_name(content, suspect),
        traits=value_names(content.suspects[suspect].traits),
    )
