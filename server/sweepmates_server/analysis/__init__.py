"""Odds, hints, review and a bot's next move. Pure; runs in worker processes."""
