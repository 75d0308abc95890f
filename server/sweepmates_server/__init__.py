"""The Sweepmates server. Its modules are internal: the command and its routes are public."""
