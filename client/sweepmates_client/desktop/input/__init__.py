"""Reads the mouse and the keyboard as what the player meant."""
