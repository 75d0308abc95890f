"""A guest is a random token. The server keeps only its hash."""

import hashlib


def guest_of(token: str) -> str:
    """What is stored in place of a token or a host secret. Both are random: no salt is needed."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
