"""The rules on one sheet, and a tip for each kind of decision."""

from caseboard.engine.presentation.narrator import Section

HOW_TO_PLAY = (
    Section(
        "The case",
        (
            "One of 16 suspects has stolen a landmark. Four clues tell who: eye colour, gender, "
            "favourite food and shoes. See all four, name the thief, and be first to the hideout "
            "that your Warrant names.",
            "You have two pieces. Your detective catches rival henchmen and makes the arrest. "
            "Your henchman carries your clues, and picks up those that lie at landmarks.",
        ),
    ),
    Section(
        "Your turn",
        (
            "Answer a geography question. If you are right, move one of your pieces up to 5 "
            "spaces, or up to 3 if you asked for the choices. If you are wrong, you do not move.",
            "Go straight or diagonally, over land or sea. The left and right edges of the map "
            "join. Ruling: pieces never block each other.",
        ),
    ),
    Section(
        "Getting clues",
        (
            "End your turn with your detective on a rival’s henchman to take every clue that "
            "it has. A clue counts once you have seen it, even if you lose it later. Ruling: you "
            "catch even by staying put, and the clues go to your own henchman, wherever it is.",
            "Once a game, a caught henchman may play its Escape card. It keeps its clues and "
            "flees to a spun landmark.",
        ),
    ),
    Section(
        "Accusing",
        (
            "Your notebook lists your clues. Cross off the suspects who do not fit them, until one "
            "is left. When you have seen all four clues, take your detective to a Police Station "
            "and accuse that one. Get it wrong and you miss three turns.",
            "House rule: once ten rounds go by without a new clue for anyone, a player in a Police "
            "Station may accuse, with or without all four.",
        ),
    ),
    Section(
        "The arrest",
        (
            "A right accusation clears the henchmen away. The accuser gets a Warrant and spins "
            "a hideout.",
            "Everyone else can still win. Report to a Police Station, and on your next turn "
            "answer a question with choices for a Warrant and a hideout of your own. The first "
            "detective to reach their own hideout wins.",
            "House rule: reporting takes a turn even if you are in a Police Station already.",
        ),
    ),
)

TIPS = {
    "place": "Choose a lit space for your detective. The map’s left and right edges join.",
    "question": "Type your answer: a small slip in spelling is fine. If you miss, you do not move.",
    "move": "Your detective catches rival henchmen. Your henchman carries all that you win, so "
    "keep it from their detectives.",
    "caught": "Your one Escape card sends your henchman to a spun landmark. Keep it if your "
    "captor has seen your clues already.",
    "accuse": "Find the suspect in the Solution Key who fits all your clues. Get it wrong and you "
    "miss three turns.",
    "warrant": "Answer right to get a Warrant and a hideout of your own. If you miss, you try "
    "again next turn.",
}
