"""The asyncio side: live rooms, timers, fan-out, workers and bots."""
