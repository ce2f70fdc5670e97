"""Who may come in, from where, and how fast."""
