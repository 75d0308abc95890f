"""What the window knows, and what can be done to it."""
