"""A table at one keyboard. It shows the table's own frames, and knows no game by name."""
