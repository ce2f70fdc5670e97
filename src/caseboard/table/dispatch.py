"""From a command to the entry that would carry it out."""

from msgspec.structs import replace

from caseboard.table import commands, lobby, manners, seat_requests, seating
from caseboard.table.facts import Entry, Fact
from caseboard.table.scene import Scene, Viewer
from caseboard.table.table import Table


def decide(table: Table, viewer: Viewer, command: commands.Command, scene: Scene) -> Entry:
    return Entry(scene.now, _facts(table, viewer, command, scene))


def _facts(table: Table, viewer: Viewer, command: commands.Command, scene: Scene) -> list[Fact]:
    match command:
        case commands.Arrange():
            return lobby.arrange(table, viewer, command)
        case commands.Restyle():
            return lobby.restyle(table, viewer, command)
        case commands.Start():
            return lobby.start(table, viewer, scene)
        case commands.Configure(settings):
            seating.require_host(viewer)
            return [replace(table.setup, settings=settings)]
        case commands.Pause(paused):
            return manners.pause(table, viewer, paused)
        case commands.End():
            return manners.end(table, viewer)
        case commands.Resign():
            return manners.resign(table, viewer)
        case commands.Remove(seat):
            return manners.remove(table, viewer, seat)
        case commands.StandIn(seat):
            return manners.stand_in(table, viewer, seat, scene)
        case commands.Return():
            return manners.come_back(table, viewer, scene)
        case commands.MakeHost(seat):
            return manners.make_host(table, viewer, seat, scene)
        case commands.AnswerRequest():
            return seat_requests.answer(table, viewer, command, scene)
        case commands.Say():
            return manners.say(table, viewer, command)
