"""The rules on one sheet, and a tip for each kind of decision."""

from caseboard.engine.presentation.narrator import Section

HOW_TO_PLAY = (
    Section(
        "The case",
        (
            "One player is the Villain, secretly one of ten foes, and needs that foe's ten items. "
            "The others are Batman, Robin, Batgirl and Nightwing, who win together by naming "
            "the foe first. Everyone may read all ten lists (a house rule).",
        ),
    ),
    Section(
        "A round",
        (
            "The Villain rolls once and moves Minions 1 to 5. Then each Hero rolls and moves; "
            "with two players, the Heroes share a roll. A piece goes at least one space and at "
            "most the roll. Pieces pass through each other, but stop on entering a building.",
            "Each side draws a Command card as its part of the round starts, and may play one "
            "card in it. You still get your move, unless the card makes a capture.",
        ),
    ),
    Section(
        "The Villain",
        (
            "A Minion that enters a building with an empty backpack may take your item there or "
            "a red herring. The Heroes see that a card was taken, but not which. By a house rule "
            "it may then run with the rest of its move.",
            "For Minions alone, any manhole is one step from any other. One that leaves by an "
            "exit comes back by any exit on its next move.",
            "An item is yours once its Minion leaves the city or is captured. Ten items win. "
            "If you agree that the gang must escape, all five Minions must also be outside, and "
            "they may wait there.",
        ),
    ),
    Section(
        "The Heroes",
        (
            "End a move on a Minion, or enter its building, to capture it and see its card. "
            "The Bat-computer rules out every foe who has no use for that item. A Smoke Bomb "
            "hides the card, and the Villain still keeps it. One may be played each round, "
            "besides the Villain's own card.",
            "After your first capture you may guess, once, as a team. Right wins and wrong "
            "loses. You may guess on your turn, after a capture, and as a Minion leaves with what "
            "could be the tenth item. By a house rule you also win if the round limit passes.",
            "To free a hostage, enter Crime Alley and stay there for your next turn.",
        ),
    ),
)

TIPS = {
    "mission": "Pick a foe in secret. The fewer other foes want an item, the more it gives away.",
    "minion": "Fetch one item at a time and run it to an exit. Minions start on the manholes, "
    "which are all one step apart.",
    "take": "Only your own items count. A red herring makes the Heroes think you need "
    "this building.",
    "getaway": "Run for an exit, or through the sewers. A captured item still counts, "
    "but the Heroes see it.",
    "smoke": "You are asked even if you hold no Smoke Bomb, so the pause gives nothing away.",
    "hero": "Land on a Minion that carries a card to see it. Note which buildings get robbed, "
    "and which are left alone.",
    "guess": "You have one guess, and a wrong one loses. You are asked after each capture, and "
    "whenever a Minion leaves with what could be the tenth item.",
}
