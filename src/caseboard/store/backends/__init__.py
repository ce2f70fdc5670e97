"""The two kinds of `Database`."""
