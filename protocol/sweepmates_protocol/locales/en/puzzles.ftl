### The puzzle page, which has no script: the server words it. A field is one board.

puzzles-title = Puzzles
puzzles-field = Field { $number }
# The name of the only field on a page made from a replay.
puzzles-yours = Your puzzle
puzzles-start-safe = Start at the ring: it is safe.
puzzles-start-guess = Your first dig is a guess.
puzzles-swept = Swept! Well played.
puzzles-lost = That was a mine.
# Names the switch between Dig and Flag, for a screen reader.
puzzles-modes = A click will
# Three short buttons. Each is a verb.
puzzles-dig = Dig
puzzles-flag = Flag
puzzles-restart = Restart
puzzles-start-here = Start here
puzzles-mines-left = Mines left
puzzles-time = Time
puzzles-rules = A number counts the mines round its cell. Win by digging every safe cell, or by flagging every mine and nothing else.
puzzles-honour = This page is HTML and CSS alone, and works offline. So its mines can be read in its source: play it on your honour. It keeps nothing either: reloading starts every field afresh.
puzzles-too-old = These puzzles need a newer browser: Safari 16, Firefox 121 or Chrome 110.
