"""What the tests of every game's rules share."""


def play(state, *actions):
    """Take the actions and return their events. A string may hold several, set apart by spaces."""
    return [event for action in " ".join(actions).split() for event in state.apply(action)]


def kinds(events):
    return [event.kind for event in events]


def data_of(events, kind):
    return [event.data for event in events if event.kind == kind]
