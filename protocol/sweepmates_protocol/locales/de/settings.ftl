settings-board = Spielfeld
settings-custom = Eigenes
settings-custom-size = Eigene Größe
settings-width = Breite
settings-height = Höhe
settings-mines = Minen
settings-size-missing =
    { $part ->
        [width] Die Breite muss eine ganze Zahl über 0 sein.
        [height] Die Höhe muss eine ganze Zahl über 0 sein.
       *[mines] Die Minenzahl muss eine ganze Zahl über 0 sein.
    }
settings-size-wrong =
    { $part ->
        [width] Die Breite muss eine ganze Zahl über 0 sein, nicht { $typed }.
        [height] Die Höhe muss eine ganze Zahl über 0 sein, nicht { $typed }.
       *[mines] Die Minenzahl muss eine ganze Zahl über 0 sein, nicht { $typed }.
    }

settings-automatic = Automatisch
settings-on = An
settings-off = Aus
settings-none = Ohne
settings-no-limit = Unbegrenzt
settings-never = Nie

settings-rules = Regeln
settings-no-guess = Ohne Raten
settings-no-guess-help = Allein mit Logik lösbar
settings-logic = Logik
settings-logic-grade =
    { $logic ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[any] Beliebig
    }
settings-logic-help =
    { $logic ->
        [easy] Eine Zahl auf einmal genügt
        [medium] Braucht zwei Zahlen zusammen, wie bei 1-1 oder 1-2
        [hard] Braucht drei oder mehr Zahlen zusammen
       *[any] Leicht, mittel oder schwer, wie es kommt
    }
settings-logic-unused = Nur für Spielfelder ohne Raten
settings-lives = Leben
settings-freeze = Einfrieren
settings-freeze-help = Nach einer Mine
settings-win = Sieg durch
settings-win-clear = Aufdecken
settings-win-flags = Auch Flaggen
settings-time-limit = Zeitlimit
settings-hints = Tipps
settings-turn = Zeit pro Zug
settings-turn-help = Im Duell

settings-race = Rennen
settings-teams = Teams
settings-boards = Spielfelder
settings-boards-help = Gleichwertige sind verschieden, aber gleich aufwendig
settings-boards-same = Identisch
settings-boards-matched = Gleichwertig
settings-spectators = Zuschauer sehen
settings-spectators-live = Alles live
settings-spectators-progress = Nur Fortschritt
settings-countdown = Countdown
settings-even-lag = Latenz ausgleichen
settings-even-lag-help = Wer näher dran ist, wird entsprechend gebremst
settings-grace = Zeit zum Beenden
settings-grace-help = Sobald jemand gewonnen hat

settings-match = Match
settings-format = Format
settings-format-none = Einzelrunden
settings-format-points = Punkte
settings-format-first-to = Auf Siege
settings-format-knockout = Ausscheidung
settings-format-bracket = K.-o.-System
settings-format-swiss = Schweizer System
settings-rounds = Runden
settings-intermission = Nächste Runde
settings-intermission-click = Per Klick
settings-intermission-seconds = Nach { $count } s
settings-intermission-minutes = Nach { $count } Min.
settings-forfeit = Kampflos verloren
settings-forfeit-help = Nach Abwesenheit von

settings-room = Raum
settings-chat = Chat
settings-listed = Öffentlich
settings-listed-help = Für alle auf der Startseite
settings-seats = Plätze
