"""What a game supplies to be shown: words, pictures, its debrief and its printed set."""
