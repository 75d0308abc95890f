"""One room in memory: its connections, journal and clock."""
