"""LineUp looked back on: each miss beside the real culprit, and the culprits who were caught."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from caseboard.engine import State
from caseboard.engine.presentation.debrief import Chapter, Debriefer, Exhibit, Figure, Mark, Story
from caseboard.games.lineup.content.cast import features
from caseboard.games.lineup.events import LineUpEvent
from caseboard.games.lineup.game import LineUp
from caseboard.games.lineup.state import LineUpState
from caseboard.games.lineup.view import LineUpView
from caseboard.i18n import marktr, tr

LineUpStory = Story[LineUpView, LineUpEvent]


class Pick(NamedTuple):
    step: int
    round: int
    seat: int
    scene: str
    picked: int
    culprit: int
    size: int
    rounds_since_look: int


class LineUpDebriefer(Debriefer[LineUpView, LineUpEvent]):
    def __init__(self, game: LineUp) -> None:
        self._game = game
        self._content = game.content

    def secrets(self, state: State, names: Sequence[str]) -> list[Exhibit]:
        assert isinstance(state, LineUpState)
        exhibits = []
        for seat, name in enumerate(names):
            faces = self._suspects(state.face_down[seat], seat)
            cards = [
                Figure(tr(self._content.cards[c].name), f"card-{c}") for c in state.hands[seat]
            ]
            text = "" if faces or cards else tr("No suspect and no card.")
            if state.phase == "pick" and seat == state.turn:
                position = state.line.index(state.face_down[seat][state.scene])
                text = tr("The culprit in this lineup is number {number}.", number=position + 1)
            exhibits.append(Exhibit(tr("{name} holds", name=name), text, faces + cards, seat=seat))
        return exhibits

    def solution(self, state: State, names: Sequence[str]) -> list[Exhibit]:
        """The culprits whom the winner caught, marked as right, and then those still at large."""
        assert isinstance(state, LineUpState)
        winners = state.outcome.winners if state.outcome else ()
        caught = [
            Exhibit(tr("{name} caught", name=names[seat]), figures=faces, seat=seat)
            for seat in winners
            if (faces := self._suspects(state.solved[seat], seat, "right"))
        ]
        at_large = [
            Exhibit(tr("{name} was still after", name=name), figures=faces, seat=seat)
            for seat, name in enumerate(names)
            if (faces := self._suspects(state.face_down[seat], seat))
        ]
        return caught + at_large

    def _suspects(self, pile: Mapping[str, int], seat: int, mark: Mark = "") -> list[Figure]:
        return [
            self._face(
                tr("{scene} suspect", scene=self._place(scene)), seat, scene, face, mark=mark
            )
            for scene, face in pile.items()
        ]

    def chapters(self, story: LineUpStory) -> list[Chapter]:
        picks = list(_picks(story))
        misses = [
            self._miss(pick, story.names_at(pick.step))
            for pick in picks
            if pick.picked != pick.culprit
        ]
        marked = tr("The red marks show where the two faces differ.")
        return [
            Chapter(tr("Spot the difference"), marked if misses else tr("Nobody missed."), misses),
            Chapter(
                tr("Behind bars"),
                tr(
                    "Each detective follows a suspect of their own from a scene. These were caught."
                ),
                [self._caught(story, seat, picks) for seat in self._game.seats],
            ),
        ]

    def moment(self, step: int, events: Sequence[LineUpEvent]) -> int:
        # A wrong pick leaves the lineup on show. A right one ends the turn.
        return step - any(event.kind == "right" for event in events)

    def _miss(self, pick: Pick, names: Sequence[str]) -> Exhibit:
        seat, scene = pick.seat, pick.scene
        differences = self._game.deck(scene, seat).differences(pick.culprit, pick.picked)
        what = tr(
            "The culprit had {features}, but {name} picked someone with {instead}.",
            features=features(each.first for each in differences),
            name=names[seat],
            instead=features(each.second for each in differences),
        )
        when = tr(
            "It was round {round}, with {size, plural, one {# face} other {# faces}}, and the "
            "look was {ago, plural, =0 {that same round} one {a round before} "
            "other {# rounds before}}.",
            round=pick.round,
            size=pick.size,
            ago=pick.rounds_since_look,
        )
        return Exhibit(
            tr("{name}’s {scene} lineup", name=names[seat], scene=self._place(scene)),
            f"{what} {when}",
            [
                self._face(tr("Picked"), seat, scene, pick.picked, pick.culprit, "wrong"),
                self._face(tr("The real culprit"), seat, scene, pick.culprit, pick.picked, "right"),
            ],
            seat=seat,
            step=pick.step,
        )

    def _caught(self, story: LineUpStory, seat: int, picks: Sequence[Pick]) -> Exhibit:
        every = [pick for pick in picks if pick.seat == seat]
        own = [pick for pick in every if pick.step not in story.bot_steps]
        bots = [pick for pick in every if pick.step in story.bot_steps]
        faces = [
            self._face(self._caption(p.scene, by_bot=p in bots), seat, p.scene, p.culprit)
            for p in every
            if p.picked == p.culprit
        ]
        sentences = [
            _score(marktr("Right picks: {right} of {total}."), own)
            if own
            else tr("Held no lineup.")
        ]
        if bots:
            sentences.append(_score(marktr("Picked for them by a bot: {right} of {total}."), bots))
        return Exhibit(story.record.names[seat], " ".join(sentences), faces, seat=seat)

    def _caption(self, scene: str, *, by_bot: bool) -> str:
        name = self._place(scene)
        return tr("{scene} (by a bot)", scene=name) if by_bot else name

    def _face(
        self,
        caption: str,
        seat: int,
        scene: str,
        face: int,
        unlike: int | None = None,
        mark: Mark = "",
    ) -> Figure:
        picture = self._game.artist.face(scene, face, seat, unlike=unlike)
        return Figure(caption, svg=picture.svg, description=picture.description, mark=mark)

    def _place(self, scene: str) -> str:
        return tr(self._content.places[scene].name)


def _score(message: str, picks: Sequence[Pick]) -> str:
    return tr(message, right=sum(pick.picked == pick.culprit for pick in picks), total=len(picks))


def _picks(story: LineUpStory) -> Iterator[Pick]:
    looked_in: dict[tuple[int, str], int] = {}
    line: list[int] = []
    for step, round_number, event in story.events():
        if event.kind == "look":
            looked_in[event.data["seat"], event.data["scene"]] = round_number
        elif event.kind == "faces":
            line = event.data["faces"]
        elif event.kind in ("right", "wrong"):
            seat, scene = event.data["seat"], event.data["scene"]
            picked = line[event.data["position"]]
            culprit = line[event.data["culprit"]] if event.kind == "wrong" else picked
            waited = round_number - looked_in[seat, scene]
            yield Pick(step, round_number, seat, scene, picked, culprit, len(line), waited)
