"""The game's own steps: moves, questions, votes, timers and bots."""
