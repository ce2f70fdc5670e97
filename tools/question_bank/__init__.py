"""Builds the built-in question bank. See docs/questions.md."""
