"""Content version 1. Positions are degrees north and east."""

from caseboard.games.carmen.content import Map
from caseboard.games.carmen.content.grid import Grid, Projection, miller

# In the spinner's order, west to east.
LANDMARKS = {
    "golden-gate": ("Golden Gate Bridge", (37.82, -122.48)),
    "moai": ("Moai of Rapa Nui", (-27.13, -109.28)),
    "liberty": ("Statue of Liberty", (40.69, -74.04)),
    "machu-picchu": ("Machu Picchu", (-13.16, -72.55)),
    "djenne": ("Great Mosque of Djenné", (13.91, -4.56)),
    "big-ben": ("Big Ben", (51.50, -0.12)),
    "pyramids": ("Pyramids of Giza", (29.98, 31.13)),
    "saint-basil": ("Saint Basil’s Cathedral", (55.75, 37.62)),
    "baobabs": ("Avenue of the Baobabs", (-20.25, 44.42)),
    "taj-mahal": ("Taj Mahal", (27.18, 78.04)),
    "great-wall": ("Great Wall of China", (40.36, 116.02)),
    "opera-house": ("Sydney Opera House", (-33.86, 151.22)),
}

POLICE_STATIONS = {
    "Mexico City": (19.43, -99.13),
    "Rio": (-22.91, -43.17),
    "Reykjavík": (64.15, -21.94),
    "Kinshasa": (-4.32, 15.31),
    "Novosibirsk": (55.03, 82.92),
    "Darwin": (-12.46, 130.84),
}

# From about 83°N, and joined at the Bering Strait, where the least land is cut.
MAPS = {"full": Map(Grid(36, 20, Projection(miller, 1.95, -169)), LANDMARKS, POLICE_STATIONS)}

# One for each mix of the traits' values: eyes change slowest, then gender, food and shoes.
SUSPECTS = (
    "Isla Vanish",
    "Delta Dodge",
    "Tundra Tiptoe",
    "Coral Caper",
    "Fjord Filcher",
    "Miles Astray",
    "Baron Bayou",
    "Glen Getaway",
    "Sierra Sly",
    "Savannah Swipe",
    "Marina Mirage",
    "Meri Dian",
    "Monty Monsoon",
    "Hugo Faraway",
    "Atlas Pilfer",
    "Otto Bounds",
)
