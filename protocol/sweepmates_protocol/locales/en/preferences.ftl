### A guest's own preferences, which change nothing for others.

preferences-theme = Theme
# Light or dark, as the device is set. The three themes stand side by side.
preferences-theme-system = System
preferences-theme-light = Light
preferences-theme-dark = Dark
preferences-sound = Sound
preferences-question-marks = Question marks
preferences-question-marks-help = A flag turns into ? before it is cleared
preferences-cursors = Team-mates’ cursors
# How long a finger rests on a cell to plant a flag.
preferences-hold = Hold to flag
preferences-hold-help = { $ms } ms on a touch screen
preferences-keys = Change keys
preferences-language-automatic = Automatic
preferences-language-automatic-help = As your browser is set
preferences-language-model-made = The translations were made by a language model.

## Folded away, for those who play against the clock.

preferences-fast = For fast players
preferences-cell-size = Cell size
# The board fills the space that it has.
preferences-cell-size-fit = Fit the window
preferences-cell-size-pixels = { $pixels } px
preferences-classic = Classic look
preferences-classic-help = Grey, bevelled cells
preferences-dig-on-press = Dig on press
preferences-dig-on-press-help = The mouse digs as its button goes down
# A chord opens every cell round a number that has its flags.
preferences-left-chord = Chord by left click
preferences-left-chord-help = Both buttons, or the middle one, always chord
preferences-restart = Restart key
preferences-restart-help = { $key } restarts at once, without asking
preferences-milliseconds = Times to the millisecond
preferences-live-figures = Live figures
preferences-live-figures-help = 3BV/s, efficiency and estimated time, where they give nothing away
