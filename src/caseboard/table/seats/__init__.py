"""Who sits where: the lobby, leaving and coming back, the host, chat and tokens."""
