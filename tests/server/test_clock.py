from caseboard.server.clock import Clock, to_stored
from caseboard.table import Entry


class Unsteady(Clock):
    wall = 5000.0

    def now(self):
        return self.wall

    def monotonic(self):
        return 100.0


def test_stored_times_follow_a_jump_of_the_clock_but_not_a_late_reading_of_it():
    clock, stored = Unsteady(), []
    for wall in (5000.0, 4999.99, 5000.02, 4000.0):
        clock.wall = wall
        stored.append(to_stored(Entry(100.0, []), clock).at)
    assert stored == [5000.0, 5000.0, 5000.0, 4000.0]
