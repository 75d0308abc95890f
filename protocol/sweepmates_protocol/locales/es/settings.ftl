settings-board = Tablero
settings-custom = Otro
settings-custom-size = Tamaño personalizado
settings-width = Ancho
settings-height = Alto
settings-mines = Minas
settings-size-missing =
    { $part ->
        [width] El ancho debe ser un número entero mayor que 0.
        [height] El alto debe ser un número entero mayor que 0.
       *[mines] La cantidad de minas debe ser un número entero mayor que 0.
    }
settings-size-wrong =
    { $part ->
        [width] El ancho debe ser un número entero mayor que 0, no { $typed }.
        [height] El alto debe ser un número entero mayor que 0, no { $typed }.
       *[mines] La cantidad de minas debe ser un número entero mayor que 0, no { $typed }.
    }

settings-automatic = Automático
settings-on = Sí
settings-off = No
settings-none = No
settings-no-limit = Sin límite
settings-never = Nunca

settings-rules = Reglas
settings-no-guess = Sin adivinar
settings-no-guess-help = Se despeja solo con lógica
settings-logic = Lógica
settings-logic-grade =
    { $logic ->
        [easy] Fácil
        [medium] Media
        [hard] Difícil
       *[any] Cualquiera
    }
settings-logic-help =
    { $logic ->
        [easy] Basta con un número a la vez
        [medium] Hay que combinar dos números, como en 1-1 o 1-2
        [hard] Hay que combinar tres números o más
       *[any] Fácil, media o difícil, como salga
    }
settings-logic-unused = Solo para tableros sin adivinar
settings-lives = Vidas
settings-freeze = Congelación
settings-freeze-help = Al pisar una mina
settings-win = Se gana al
settings-win-clear = Despejar
settings-win-flags = Despejar o marcar
settings-time-limit = Límite de tiempo
settings-hints = Pistas
settings-turn = Tiempo por turno
settings-turn-help = En un duelo

settings-race = Carrera
settings-teams = Equipos
settings-boards = Tableros
settings-boards-help = Los equivalentes son distintos, pero exigen lo mismo
settings-boards-same = Iguales
settings-boards-matched = Equivalentes
settings-spectators = El público ve
settings-spectators-live = Los tableros
settings-spectators-progress = Solo el progreso
settings-countdown = Cuenta regresiva
settings-even-lag = Igualar latencia
settings-even-lag-help = Se retrasa a quienes están más cerca
settings-grace = Tiempo para acabar
settings-grace-help = Desde que alguien gana

settings-match = Serie
settings-format = Formato
settings-format-none = Rondas sueltas
settings-format-points = Por puntos
settings-format-first-to = Por victorias
settings-format-knockout = Supervivencia
settings-format-bracket = Eliminatoria
settings-format-swiss = Suizo
settings-rounds = Rondas
settings-intermission = Siguiente ronda
settings-intermission-click = Con un clic
settings-intermission-seconds = Tras { $count } s
settings-intermission-minutes = Tras { $count } min
settings-forfeit = Abandono
settings-forfeit-help = Tras una ausencia de

settings-room = Sala
settings-chat = Chat
settings-listed = Pública
settings-listed-help = En la página de inicio, para cualquiera
settings-seats = Lugares
