## The titles of the two kinds of private room. A solo run races a ghost, or plays a past day's board.

server-daily-title = Daily board
server-daily-solo-title = Solo run

## Why a cleared board sets no best time.

server-daily-no-best-own-table = The daily board has a table of its own.
server-daily-no-best-seen = You may have seen this board before.
