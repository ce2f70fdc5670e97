"""Batman: Gotham City Mystery."""
