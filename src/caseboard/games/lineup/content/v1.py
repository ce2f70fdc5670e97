"""The first edition of the town, its characters and its Lucky Break cards."""

# . street   * Lucky Break   A a building   a the street at its door
# # house   ^ tree   , flowers   o fountain   ~ water   - lawn
MAP = (
    "^-BBB^--^KKK^-^",
    "#-BBB#-#-KKK-#-",
    "-#BBB-#,#KKK#,^",
    "^,-b.*...*k..*-",
    "PPP*^,-s-,^.o.^",
    "PPP.-^SSS^-..r~",
    "PPP.*sSSSs*.RRR",
    "-p..-^SSS^-.RRR",
    "^.o.^,-s-,^*RRR",
    "-*..c*...*.w~~~",
    "^,-CCC-,-^WWW~~",
    "#-#CCC#-#-WWW~~",
    "-#^CCC^#,#WWW~~",
)

# Letter on the map, name, what happened there.
PLACES = {
    "bakery": ("B", "Bakery", "The wedding cake has vanished."),
    "bank": ("K", "Bank", "The piggy banks are empty."),
    "car-shop": ("C", "Car Shop", "The racing car has lost its wheels."),
    "pet-shop": ("P", "Pet Shop", "The talking parrot is missing."),
    "warehouse": ("W", "Warehouse", "A crate of marbles has gone."),
    "pier": ("R", "Pier", "The brass bell was taken in the night."),
    "station": ("S", "Police Station", ""),
}

# Name, copies, effect.
CARDS = {
    "short-cut": ("Short cut", 4, "Go as many as 3 extra spaces, on top of your roll."),
    "second-wind": ("Second wind", 3, "When this turn ends, you go again."),
    "squad-car": ("Squad car", 2, "Ride to the station, and roll no more this turn."),
    "hot-tip": ("Hot tip", 2, "Jump to any scene, and roll no more this turn."),
    "second-look": ("Second look", 4, "Peek once more at a face that you carry."),
    "alibi": ("Alibi", 4, "One innocent is let off your next lineup."),
    "flat-tyre": ("Flat tyre", 3, "A rival loses their next roll."),
    "look-alike": ("Look-alike", 2, "An extra innocent joins a rival's next lineup."),
    "detour": ("Detour", 2, "Move a rival up to 3 spaces along the street."),
}

# The part of the face, then its two values in words. A deck varies no part twice.
TRAITS = {
    "plain": {
        "hat": ("head", "no hat", "a hat"),
        "glasses": ("eyes", "no glasses", "glasses"),
        "eye-patch": ("eyes", "no eye patch", "an eye patch"),
        "moustache": ("mouth", "no moustache", "a moustache"),
        "grin": ("mouth", "a frown", "a toothy grin"),
        "earrings": ("ears", "no earrings", "earrings"),
        "scar": ("cheeks", "no scar", "a scar"),
        "plaster": ("cheeks", "no plaster", "a plaster"),
        "collar": ("neck", "a long tie", "a bow tie"),
        "scarf": ("neck", "no scarf", "a scarf"),
    },
    "subtle": {
        "eyebrows": ("brows", "thin eyebrows", "thick eyebrows"),
        "nose": ("nose", "a round nose", "a pointed nose"),
        "parting": ("head", "a parting on the left", "a parting on the right"),
        "ears": ("ears", "small ears", "big ears"),
        "glance": ("eyes", "a glance to the left", "a glance to the right"),
        "smile": ("mouth", "a smile", "a straight mouth"),
        "mole": ("cheeks", "a mole on the left", "a mole on the right"),
    },
}

# Who they are, and the traits that would not show on them.
CHARACTERS = {
    "barber": ("A man with slick black hair", ""),
    "captain": ("An old man with a white beard", "moustache collar"),
    "dancer": ("A woman with a cloud of curls", "moustache parting"),
    "duchess": ("An old woman with a silver bun", "moustache"),
    "farmer": ("A man with ginger hair", ""),
    "florist": ("A woman with two plaits", "moustache"),
    "grocer": ("A bald man with a round face", "parting"),
    "jockey": ("A young man with a fair quiff", ""),
    "painter": ("A woman with a black bob", "moustache"),
    "pilot": ("A woman with a red ponytail", "moustache"),
    "singer": ("A woman with long fair hair", "moustache"),
    "tailor": ("A man with short curly hair", "parting"),
}
