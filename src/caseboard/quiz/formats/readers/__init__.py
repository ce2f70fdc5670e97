"""One reader for each format, and what some of them share: `table` and `graded`."""
