## The titles of the two kinds of private room. A solo run races a ghost, or plays a past day's board.

server-daily-title = Daily board
server-daily-solo-title = Solo run
