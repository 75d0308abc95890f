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
