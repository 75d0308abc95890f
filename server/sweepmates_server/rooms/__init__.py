"""Seats, rounds, modes, matches, and who may see what. Pure."""
