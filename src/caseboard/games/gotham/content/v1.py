"""The first edition of the city, its items, missions and cards."""

# . street   * manhole   + road off the board   1-4 the Heroes' corners
# A a building   a the street at its door   # houses   ~ water   ^ park
MAP = (
    "1AAAA+ZZZZ#PPPP#NNNN2",
    ".AAAAaZZZZ#PPPP#NNNN.",
    "aAAAAzZZZZ#PPPP#NNNN.",
    "....a*..rz.pc.p*n..n+",
    "#QQQQqRRRR.CCCCc^^^^#",
    "#QQQQrRRRRcCCCC.^^^^#",
    "#QQQQ.RRRR.CCCC.^^^^#",
    "#QQQQqRRRRrCCCC.^^^^~",
    "#####...s.*c....^^~~~",
    "#MMMMmSSSS.YYYYeEEEE~",
    "#MMMM.SSSS.YYYY.EEEE~",
    "#MMMM.SSSSyYYYY.EEEE~",
    "#MMMMmSSSS.YYYYeEEEE~",
    "..m.f*h..h.w...*.e...",
    "fFFFF#HHHH#WWWWw~~~~.",
    ".FFFF#HHHH~WWWW.~~~~.",
    "4FFFF#HHHH~WWWW+~~~~3",
)

# Letter on the map, name, red herrings.
PLACES = {
    "airport": ("A", "Airport", 1),
    "zoo": ("Z", "Zoo", 0),
    "pharmaceutical-company": ("P", "Pharmaceutical Company", 1),
    "arboretum": ("R", "Arboretum", 1),
    "cdc": ("C", "CDC", 1),
    "wharf": ("W", "Wharf", 0),
    "antique-store": ("Q", "Antique Store", 1),
    "warehouse": ("H", "Warehouse", 7),
    "electronics-lab": ("E", "Electronics Lab", 1),
    "power-plant": ("N", "Nuclear Power Plant", 1),
    "machine-factory": ("F", "Machine Factory", 1),
    "museum": ("M", "Museum", 1),
    "police-station": ("S", "Police Station", 0),
    "crime-alley": ("Y", "Crime Alley", 0),
}

ITEMS = {
    "helicopter": ("Helicopter", "airport"),
    "cobra": ("King cobra", "zoo"),
    "tigers": ("Tiger twins", "zoo"),
    "potion": ("Sleeping potion", "pharmaceutical-company"),
    "laughing-gas": ("Laughing gas", "pharmaceutical-company"),
    "seeds": ("Giant seeds", "arboretum"),
    "nightshade": ("Nightshade", "arboretum"),
    "gas-mask": ("Gas mask", "cdc"),
    "virus": ("Mystery virus", "cdc"),
    "speedboat": ("Speedboat", "wharf"),
    "fish": ("Crate of fish", "wharf"),
    "map": ("Old city map", "antique-store"),
    "mask": ("Ancient mask", "antique-store"),
    "dynamite": ("Dynamite", "warehouse"),
    "transmitter": ("Radio transmitter", "electronics-lab"),
    "supercomputer": ("Supercomputer", "electronics-lab"),
    "fuel-rod": ("Fuel rod", "power-plant"),
    "drill": ("Giant drill", "machine-factory"),
    "crown": ("Gold crown", "museum"),
    "diamonds": ("Twin diamonds", "museum"),
}

# Name, plot, items.
MISSIONS = {
    "joker": (
        "Joker",
        "Turn the city's birthday parade into one enormous prank.",
        "cobra laughing-gas seeds virus fish mask transmitter crown dynamite fuel-rod",
    ),
    "ras-al-ghul": (
        "Ra's Al Ghul",
        "Empty the city and let the wilderness have it back.",
        "cobra potion nightshade virus fish mask transmitter diamonds helicopter drill",
    ),
    "riddler": (
        "Riddler",
        "Lock every door in town behind a puzzle.",
        "tigers potion seeds virus speedboat map supercomputer crown helicopter fuel-rod",
    ),
    "mr-freeze": (
        "Mr. Freeze",
        "Bring on a winter that never ends.",
        "cobra potion seeds gas-mask fish map supercomputer diamonds helicopter fuel-rod",
    ),
    "scarecrow": (
        "Scarecrow",
        "Give the whole city the same bad dream.",
        "tigers laughing-gas nightshade gas-mask fish map supercomputer crown dynamite drill",
    ),
    "penguin": (
        "Penguin",
        "Seize the harbour and charge for every wave.",
        "tigers potion nightshade gas-mask fish mask supercomputer crown helicopter fuel-rod",
    ),
    "catwoman": (
        "Catwoman",
        "Empty every vault in a single night.",
        "tigers potion nightshade gas-mask speedboat mask transmitter diamonds helicopter drill",
    ),
    "harley-quinn": (
        "Harley Quinn",
        "Throw a party that nobody is allowed to leave.",
        "cobra laughing-gas nightshade virus speedboat mask "
        "supercomputer diamonds helicopter dynamite",
    ),
    "two-face": (
        "Two-Face",
        "Split the city down the middle and toss for each half.",
        "tigers laughing-gas seeds virus fish map transmitter diamonds helicopter dynamite",
    ),
    "poison-ivy": (
        "Poison Ivy",
        "Bury the streets under a jungle by morning.",
        "cobra potion nightshade virus speedboat map supercomputer crown dynamite drill",
    ),
}

CARDS = {
    "rooftop": ("Rooftop Jumping", "This Hero may go twice as far as the die shows."),
    "reroll": ("Re-roll", "Throw the die again before moving. The new number stands."),
    "batwing": ("Batwing", "Fly this Hero into any building. Capture there, or move on."),
    "batmobile": ("Batmobile", "Drive straight ahead to the street's end or the first Minion."),
    "interrogation": (
        "Interrogation",
        "Send an empty-handed Minion to the Police Station. It misses a move.",
    ),
    "jetpack": ("Jetpack", "This Minion may go twice as far as the die shows."),
    "alarm": ("Set Off Alarm", "Lure a Hero away to any building you like."),
    "smoke-bomb": ("Smoke Bomb", "Play it as a Minion is caught: the Heroes do not see its loot."),
    "hostage": ("Hostage", "Hold a Hero in Crime Alley until another spends a turn there."),
}

HERO_DECK = {"rooftop": 2, "reroll": 2, "batwing": 2, "batmobile": 2, "interrogation": 1}
VILLAIN_DECK = {"smoke-bomb": 2, "jetpack": 3, "reroll": 1, "alarm": 1, "hostage": 1}
