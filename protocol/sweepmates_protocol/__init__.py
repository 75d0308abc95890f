"""What Sweepmates servers and clients say to each other. No I/O."""
