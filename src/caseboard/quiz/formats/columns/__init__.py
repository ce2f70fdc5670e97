"""Which column of a table is which, and what its cells mean."""
