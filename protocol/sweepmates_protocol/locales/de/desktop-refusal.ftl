desktop-refusal-closed = Die Verbindung zu diesem Raum ist geschlossen.
desktop-refusal-broke = Die Verbindung zu diesem Raum ist abgebrochen.
desktop-refusal-too-large = Das ist zu groß zum Senden: Die Grenze liegt bei 1 MiB.
desktop-refusal-not-a-server = Das ist keine Serveradresse. So sieht eine aus: { $example }.
desktop-refusal-no-machine = Es gibt keinen Rechner namens { $host }. Prüfe die Adresse.
desktop-refusal-certificate = Das Zertifikat von { $server } ist nicht vertrauenswürdig.
desktop-refusal-not-https = { $server } unterstützt kein HTTPS. Versuche die Adresse mit http://.
desktop-refusal-timeout = { $server } hat nicht rechtzeitig geantwortet. Prüfe die Adresse und dein Netzwerk.
desktop-refusal-not-running = Unter { $server } läuft kein Server. Starte einen mit `sweepmates serve`.
desktop-refusal-no-answer = Unter { $server } antwortet nichts. Prüfe die Adresse oder frage den Betreiber.
desktop-refusal-not-ours = { $server } antwortet nicht wie ein Sweepmates-Server.
desktop-refusal-lost = Die Verbindung zu { $server } wurde unterbrochen.
desktop-refusal-gave-up =
    { $sent ->
        [true] Nach { $seconds } s ohne Verbindung ist unklar, ob die Anfrage angekommen ist.
       *[false] Nach { $seconds } s ohne Verbindung wurde die Anfrage nicht gesendet.
    }
desktop-refusal-unreadable-file = { $file_name } lässt sich nicht lesen.
desktop-refusal-large-file = { $file_name } ist zu groß für ein Spielfeld.
desktop-refusal-no-link = Füge den Link eines Raums ein oder gib seinen Code ein, etwa ABCD-EFGH.
desktop-refusal-no-start = Der Server ist nicht gestartet.
