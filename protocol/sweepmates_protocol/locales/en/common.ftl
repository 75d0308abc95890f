### Words that many screens use.

common-ordinal =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
common-tied =
    Tied { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# In place of a rank, for someone who left or was knocked out.
common-out = Out
# A board's size.
common-beginner = Beginner
common-intermediate = Intermediate
common-expert = Expert
common-board-size =
    { $width }×{ $height }, { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
common-names = { $names }
# The last item of a list of names.
common-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
# Named for the first eight player colours. A team is drawn with its initial, so begin with the colour.
common-team =
    { $team ->
        [1] Red team
        [2] Blue team
        [3] Green team
        [4] Violet team
        [5] Orange team
        [6] Teal team
        [7] Pink team
        [8] Olive team
       *[other] Team { $team }
    }
# The name of a bot, or of someone who gave none. At most 24 characters.
common-given-name =
    { $kind ->
        [beginner] Beginner bot
        [intermediate] Intermediate bot
        [expert] Expert bot
        [removed] A removed guest
       *[guest] Guest
    }
# Tells two such names apart: "Guest 2".
common-numbered-name = { $given } { $number }
# Two sentences, one after the other. Chinese and Japanese leave out the space.
common-sentences = { $first } { $second }
# Two short facts about one thing: "covered, safe".
common-facts = { $first }, { $second }
# Two items of a list, which may have commas of their own.
common-items = { $first }; { $second }
common-page-title = { $title } · Sweepmates
common-cancel = Cancel
common-copy = Copy
common-close = Close
common-try-again = Try again
common-language = Language
common-preferences = Preferences
common-how-to-play = How to play
# The page of a guest's best times and past games.
common-records = Records
common-home = Sweepmates home
common-go-home = Go to the home page
# For a screen reader: the links at the top of a page.
common-site = Site
common-your-name = Your name
common-qr-code = QR code of the link
common-link-copied = Link copied
common-not-copied = Your browser would not copy. Select it by hand.
common-password = Password
# The button under the server's password.
common-continue = Continue
