"""The tables that are in memory, and their open sockets."""
