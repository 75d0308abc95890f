replay-loading = Replay wird geladen
replay-loading-text = Werte und Analyse werden berechnet.
replay-not-found = Replay nicht gefunden
replay-not-found-text = Vielleicht ist der Link unvollständig, die Runde läuft noch, oder das Replay ist abgelaufen.
replay-failed = Das Replay wurde nicht geladen
replay-daily-first = Spiel erst das heutige Rätsel
replay-tab-title = Replay: { $title }
replay-title-race = Rennen · { $board }
replay-title-duel = Duell · { $board }
replay-imported = Importiert
replay-imported-text = Es wurde in einem anderen Programm gespielt und zählt in keiner Statistik.

replay-sentence = { $headline }.
replay-cleared = { $crew }: gelöst in { $time }.
replay-opened =
    { $cells ->
        [one] { $crew }: { $opened } von { $cells } Feld in { $time } aufgedeckt.
       *[other] { $crew }: { $opened } von { $cells } Feldern in { $time } aufgedeckt.
    }
replay-no-guess = Raten war nicht nötig.

replay-review = Analyse
replay-no-hits = Keine Mine wurde ausgelöst.
replay-before-hit = Das Spielfeld kurz vor der Explosion. { $verdict }
replay-cells-opened = Aufgedeckte Felder
replay-figures = Werte
replay-legend =
    { $kind ->
        [mine] Ausgelöst
        [wrong] Falsche Flagge
        [safe] Sicher
        [clue] Beweis
       *[guess] Beste Chance
    }
replay-risk-from = Risiko: { $percent }
replay-odds-partial = Die genaue Berechnung dauerte zu lange: Nur 0 und 100 sind sicher.
replay-odds-failed = Keine Risikowerte für diesen Moment. { $reason }

replay-moment = Zeitpunkt
replay-moment-value = { $time }, Zug { $move }
replay-previous = Vorheriger Zug
replay-next = Nächster Zug
replay-play = Abspielen
replay-pause = Pause
replay-speed = Tempo
replay-odds = Risiko
replay-hit = { $name } hat eine Mine ausgelöst
replay-enlarge = Vergrößern: { $crew }
replay-all-boards = Alle Spielfelder
replay-board-cleared = Gelöst
replay-mines-left = Übrige Minen
replay-lives = Leben
replay-play-again = Spielfeld erneut spielen
replay-copy-link = Link kopieren
replay-copied-local = Link kopiert, gilt nur auf diesem Computer
replay-download = Herunterladen
