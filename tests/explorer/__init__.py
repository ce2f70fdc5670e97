"""Plays seeded games through the real screens, misbehaves as people do, and checks every step."""
