"""A page of Minesweeper puzzles that is played with HTML and CSS alone."""
