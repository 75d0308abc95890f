"""Board files and the puzzle page. Pure."""
