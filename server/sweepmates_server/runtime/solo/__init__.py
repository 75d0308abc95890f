"""What a lone guest is offered: the daily board, and challenges to race a ghost."""
