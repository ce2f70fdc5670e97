"""Several tables that a teacher runs as one class."""
