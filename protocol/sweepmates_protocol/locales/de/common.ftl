### Model-made translation. The reader is "du".
### board Spielfeld, cell Feld, mine Mine, flag Flagge (markieren), dig aufdecken, clear lösen,
### chord Chord, opening Öffnung, no-guess ohne Raten, grade Logikstufe, matched gleichwertig,
### Anfänger / Fortgeschritten / Profi, hint Tipp, replay Replay, run Lauf, records Statistik,
### room Raum, seat Platz, host Host, spectator Zuschauer, operator Betreiber, race Rennen,
### round Runde, match Match, pairing Partie, knockout Ausscheidung, bracket K.-o.-System,
### Swiss Schweizer System, bye Freilos, seed Setzplatz, daily board Tagesrätsel, ghost Geist.

common-ordinal = { $place }.
common-tied = { $place }. (geteilt)
common-out = Raus
common-beginner = Anfänger
common-intermediate = Fortgeschritten
common-expert = Profi
common-board-size =
    { $mines ->
        [one] { $width }×{ $height }, { $mines } Mine
       *[other] { $width }×{ $height }, { $mines } Minen
    }
common-names = { $names }
common-others =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
common-team =
    { $team ->
        [1] Rot
        [2] Blau
        [3] Grün
        [4] Violett
        [5] Orange
        [6] Türkis
        [7] Pink
        [8] Oliv
       *[other] Team { $team }
    }
common-given-name =
    { $kind ->
        [beginner] Anfänger-Bot
        [intermediate] Mittelstufen-Bot
        [expert] Profi-Bot
        [removed] Entfernter Gast
       *[guest] Gast
    }
common-numbered-name = { $given } { $number }
common-sentences = { $first } { $second }
common-facts = { $first }, { $second }
common-items = { $first }; { $second }
common-page-title = { $title } · Sweepmates
common-cancel = Abbrechen
common-copy = Kopieren
common-close = Schließen
common-try-again = Erneut versuchen
common-language = Sprache
common-preferences = Einstellungen
common-how-to-play = Anleitung
common-records = Statistik
common-home = Sweepmates-Startseite
common-go-home = Zur Startseite
common-site = Website
common-your-name = Dein Name
common-qr-code = QR-Code des Links
common-link-copied = Link kopiert
common-not-copied = Dein Browser lässt das Kopieren nicht zu. Markiere den Text selbst.
common-password = Passwort
common-continue = Weiter
