"""What the server does on a schedule."""
