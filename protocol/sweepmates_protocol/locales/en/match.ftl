### A match's own page.

match-not-found = Match not found
match-failed = The match did not load
# $next names the coming round, such as "Round 2 of 3".
match-unfinished = Not finished. Next: { $next }
match-next = Next: { $next }
match-standings = Standings
match-pairings = Pairings
match-rounds = Rounds
match-copy = Copy as text
match-copied = Results copied
match-save-picture = Save picture
match-csv = CSV
# A line of the standings, pasted into a chat. $mark is a medal, or a place such as "4.".
match-line = { $mark } { $entrant }: { $score }
