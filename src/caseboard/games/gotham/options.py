"""What a table can choose about its game of Gotham."""

from typing import Final

from caseboard.engine import Option
from caseboard.engine.options import round_limit

OPTIONS: Final = (
    Option(
        "share_nightwing",
        False,
        "Take turns with Nightwing",
        "With four players, the three Hero players move Nightwing a round each. "
        "Otherwise Batman's player has him.",
    ),
    Option("house_rules", True, "House rules", "The round limit is the only one.", moot=True),
    round_limit(40, "the Heroes win"),
)
