"""A game in progress with people."""
