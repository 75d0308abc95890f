### The ways to take a finished board away.

files-title = Save this board
files-puzzle = Open as a puzzle page
files-puzzle-help = One file that plays offline, to send to a friend
files-grid = Text grid
files-grid-help = Drop it on the home page to play it again
files-mbf = MBF file
files-mbf-help = For other Minesweeper programs
# LlamaSweeper is a website's name.
files-link = LlamaSweeper link
files-link-help = In a text file
