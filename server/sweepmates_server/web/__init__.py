"""Pages, the JSON API, the socket and their guards."""
