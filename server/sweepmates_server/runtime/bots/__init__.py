"""Bots in a live room: the task that plays each, and the seats that they play from."""
