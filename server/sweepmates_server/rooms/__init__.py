"""Seats, rounds, the two modes, and who may see what. Pure."""
