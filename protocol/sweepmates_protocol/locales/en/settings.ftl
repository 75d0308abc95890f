### The form of a room's settings. A choice stands in a narrow list, so keep it short.

settings-board = Board
# A board of one's own size. It stands beside Beginner, Intermediate and Expert.
settings-custom = Custom
settings-custom-size = Custom size
settings-width = Width
settings-height = Height
settings-mines = Mines
settings-size-missing =
    { $part ->
        [width] Width must be a whole number above 0.
        [height] Height must be a whole number above 0.
       *[mines] Mines must be a whole number above 0.
    }
settings-size-wrong =
    { $part ->
        [width] Width must be a whole number above 0, not { $typed }.
        [height] Height must be a whole number above 0, not { $typed }.
       *[mines] Mines must be a whole number above 0, not { $typed }.
    }

## Choices that several settings have.

# It depends on the kind of game.
settings-automatic = Automatic
settings-on = On
settings-off = Off
# No freeze, no time limit, no teams or no countdown.
settings-none = None
settings-no-limit = No limit
settings-never = Never

## The group "Rules".

settings-rules = Rules
settings-no-guess = No guessing
settings-no-guess-help = Logic alone clears the board
# How hard the reasoning is on a board that needs no guess.
settings-logic = Logic
settings-logic-grade =
    { $logic ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[any] Any
    }
settings-logic-help =
    { $logic ->
        [easy] One number at a time is enough
        [medium] Needs two numbers together, as in 1-1 or 1-2
        [hard] Needs three or more numbers together
       *[any] Easy, medium or hard, as it comes
    }
settings-logic-unused = Only for boards that need no guess
settings-lives = Lives
# For how long a player cannot dig.
settings-freeze = Freeze
settings-freeze-help = After hitting a mine
settings-win = Win by
# Opening every safe cell.
settings-win-clear = Clearing
# Clearing, and also flagging every mine.
settings-win-flags = Flags, too
settings-time-limit = Time limit
settings-hints = Hints
settings-turn = Time for a turn
settings-turn-help = In a duel

## The group "Race".

settings-race = Race
settings-teams = Teams
settings-boards = Boards
settings-boards-help = Matched ones differ, but take equal work
settings-boards-same = The same
settings-boards-matched = Matched
settings-spectators = Spectators see
settings-spectators-live = Live boards
settings-spectators-progress = Only progress
settings-countdown = Countdown
settings-even-lag = Even out lag
settings-even-lag-help = Nearer racers are held back to match
settings-grace = Time to finish
settings-grace-help = After the winner

## The group "Match": a series of rounds.

settings-match = Match
settings-format = Format
settings-format-none = Single rounds
settings-format-points = Points
# The first to win so many rounds takes the match.
settings-format-first-to = First to win
# The slowest of each round are out.
settings-format-knockout = Knockout
# Single elimination, in pairs.
settings-format-bracket = Bracket
settings-format-swiss = Swiss
settings-rounds = Rounds
# When the next round begins.
settings-intermission = Next round
settings-intermission-click = On a click
settings-intermission-seconds =
    After { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
settings-intermission-minutes =
    After { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
# When someone who is away loses their pairing. The choices are lengths of time.
settings-forfeit = Forfeit
settings-forfeit-help = After being away for

## The group "Room".

settings-room = Room
settings-chat = Chat
# Shown in the list of open rooms.
settings-listed = Listed
settings-listed-help = On the home page, for anyone
# How many may play.
settings-seats = Seats
