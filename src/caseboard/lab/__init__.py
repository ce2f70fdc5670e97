"""Self-play, its statistics and its reports."""
