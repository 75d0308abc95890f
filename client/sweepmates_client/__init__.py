"""Play, host and watch Sweepmates rooms from Python. The names below are the public ones."""

from sweepmates_protocol.errors import Code, Refused

from .api import create_room, list_rooms, server_info
from .board import Board
from .connection import ConnectionChanged, Event
from .history import (
    erase_records,
    fetch_match,
    fetch_odds,
    fetch_records,
    fetch_replay,
    upload_replay,
)
from .room import Room, join, watch
from .solo import challenge_room, create_challenge, daily_room, fetch_challenge, fetch_daily
from .view import Match, Player

__all__ = [
    "Board",
    "Code",
    "ConnectionChanged",
    "Event",
    "Match",
    "Player",
    "Refused",
    "Room",
    "challenge_room",
    "create_challenge",
    "create_room",
    "daily_room",
    "erase_records",
    "fetch_challenge",
    "fetch_daily",
    "fetch_match",
    "fetch_odds",
    "fetch_records",
    "fetch_replay",
    "join",
    "list_rooms",
    "server_info",
    "upload_replay",
    "watch",
]
