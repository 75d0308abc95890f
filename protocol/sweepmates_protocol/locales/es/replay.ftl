replay-loading = Cargando la repetición
replay-loading-text = Se están calculando sus cifras y su análisis.
replay-not-found = No se encontró la repetición
replay-not-found-text = Puede que el enlace esté incompleto, que la ronda siga en juego o que la repetición haya caducado.
replay-failed = No se pudo cargar la repetición
replay-daily-first = Juega primero el tablero de hoy
replay-tab-title = Repetición: { $title }
replay-title-race = Carrera · { $board }
replay-title-duel = Duelo · { $board }
replay-imported = Importada
replay-imported-text = Se jugó en otro programa y no cuenta en las estadísticas.

replay-sentence = { $headline }.
replay-cleared = { $crew }: despejado en { $time }.
replay-opened =
    { $cells ->
        [one] { $crew }: { $opened } de { $cells } casilla en { $time }.
       *[other] { $crew }: { $opened } de { $cells } casillas en { $time }.
    }
replay-no-guess = No hacía falta adivinar.

replay-review = Análisis
replay-no-hits = No se pisó ninguna mina.
replay-before-hit = El tablero justo antes de pisar la mina. { $verdict }
replay-cells-opened = Casillas abiertas
replay-figures = Cifras
replay-legend =
    { $kind ->
        [mine] Mina pisada
        [wrong] Bandera errónea
        [safe] Segura
        [clue] Prueba
       *[guess] Mejor opción
    }
replay-risk-from = Riesgo: { $percent }
replay-odds-partial = El cálculo exacto tardaba demasiado: solo 0 y 100 son seguros.
replay-odds-failed = No hay probabilidades para este momento. { $reason }

replay-moment = Momento
replay-moment-value = { $time }, jugada { $move }
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-play = Reproducir
replay-pause = Pausar
replay-speed = Velocidad
replay-odds = Riesgo
replay-hit = { $name } pisó una mina
replay-enlarge = Ampliar: { $crew }
replay-all-boards = Todos los tableros
replay-board-cleared = Despejado
replay-mines-left = Minas restantes
replay-lives = Vidas
replay-play-again = Volver a jugar este tablero
replay-copy-link = Copiar enlace
replay-copied-local = Enlace copiado, solo para este dispositivo
replay-download = Descargar
