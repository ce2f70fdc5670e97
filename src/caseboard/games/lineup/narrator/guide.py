"""The rules on one sheet, and a tip for each kind of decision."""

from caseboard.engine.presentation.narrator import Section

HOW_TO_PLAY = (
    Section(
        "The aim",
        (
            "Six crimes have shaken the town. Be the first to pick out the culprits of four of "
            "them. On hard, you need all six.",
        ),
    ),
    Section(
        "Moving",
        (
            "Roll the die and move exactly that far, without turning back. A building needs no "
            "exact count, and going in ends your move. Pawns may share a space.",
        ),
    ),
    Section(
        "At a crime scene",
        (
            "You see the culprit’s face for five seconds, and nobody else does. Then it is turned "
            "face down. Each player gets a culprit of their own, but a scene’s suspects all look "
            "alike, so notice the details.",
            "Hurry back to the station, or dare to carry several faces at once: one from each "
            "scene.",
        ),
    ),
    Section(
        "At the Police Station",
        (
            "Hold a lineup when you arrive, or in place of a later roll. Your marker says how many "
            "faces are in it, starting at four. You get one pick.",
            "The innocents are look-alikes, and one of them nearly always differs from the culprit "
            "in a single detail. The row itself gives nothing away, so only your memory can help.",
            "Right: that crime is solved, your marker rises by one, and you may go on to another "
            "suspect. Wrong: the culprit is shown and goes free, your marker falls by one, and "
            "your turn ends. You may visit that scene again for a new face.",
        ),
    ),
    Section(
        "Lucky Break",
        (
            "Land on a star to draw a card, if you hold fewer than three. Play it at once, or keep "
            "it for before a roll or a lineup.",
            "A Flat tyre costs a rival a roll, and a Look-alike adds a face to their next lineup.",
            "House rules: one card a turn, and only one Flat tyre or Look-alike can wait on a "
            "player at a time.",
        ),
    ),
)

TIPS = {
    "turn": "Visit one crime scene or several, then bring the faces back to the station. Each "
    "player solves every crime for themselves.",
    "move": "Choose a marked space. A building needs no exact count, and a star earns a card.",
    "lucky": "Lucky Break cards help you or hinder a rival. You can hold three.",
    "cards": "Play a card now, or keep it for before a later roll or lineup.",
    "short-cut": "A short cut counts like any move: it can take you into a building or to a star.",
    "detour": "Send your rival the wrong way. Where they land gives them nothing.",
    "ready": "The clock starts only when you do. Saying what you see to yourself helps it stick.",
    "look": "Check the hair, eyes, ears, mouth and neck.",
    "station": "A wrong pick ends your turn, so begin with the face that you remember best.",
    "choose": "Choose look-alikes, but don’t leave the culprit as the most average face.",
    "pick": "The faces differ in four things at most, and any of them is as likely as the next. "
    "Rule them out one detail at a time.",
    "reveal": "The marks show what you missed. Visit that scene again for a new suspect.",
}
