### The page that plays a finished round again.

replay-loading = Loading the replay
replay-loading-text = Its figures and its review are being worked out.
replay-not-found = Replay not found
replay-not-found-text = The link may be cut short, the round may still be going, or the replay may have been cleared away with age.
replay-failed = The replay did not load
replay-daily-first = Play today’s board first
replay-tab-title = Replay: { $title }
# $board is a size, such as "Expert" or "20×12, 45 mines".
replay-title-race = { $board } race
replay-title-duel = { $board } duel
# A badge on a game that was recorded by another program.
replay-imported = Imported
replay-imported-text = It was played in another program, and counts in no records.

## How it ended. These sentences follow one another.

# Ends a headline, such as "Ada won in 0:45.2", as a sentence.
replay-sentence = { $headline }.
# $crew is one name, a list of names or a team.
replay-cleared = { $crew } cleared it in { $time }.
replay-opened =
    { $crew } opened { $opened } of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } in { $time }.
replay-no-guess = No guess was needed.

## Beside the board

replay-review = Review
replay-no-hits = No mine was hit.
replay-before-hit = The board just before the hit. { $verdict }
replay-cells-opened = Cells opened
# Statistics, such as 3BV and efficiency.
replay-figures = Figures
# What each mark on the board means.
replay-legend =
    { $kind ->
        [mine] Hit
        [wrong] Wrong flag
        [safe] Safe
        [clue] Proof
       *[guess] Best guess
    }
# The left end of a colour scale. $percent is 0%.
replay-risk-from = Risk: { $percent }
replay-odds-partial = Exact odds took too long: only 0 and 100 are certain.
replay-odds-failed = No odds for this moment. { $reason }

## Controls

# The slider that picks a moment of the round.
replay-moment = Moment
replay-moment-value = { $time }, move { $move }
replay-previous = Previous move
replay-next = Next move
# Starts the playback.
replay-play = Play
replay-pause = Pause
replay-speed = Speed
# Shows the chance of a mine in each cell. Keep it short.
replay-odds = Odds
replay-hit = { $name } hit a mine
replay-enlarge = Enlarge { $crew }
replay-all-boards = All boards
replay-board-cleared = Cleared
replay-mines-left = Mines left
replay-lives = Lives
replay-play-again = Play this board again
replay-copy-link = Copy link
replay-copied-local = A link for this computer only copied
replay-download = Download
