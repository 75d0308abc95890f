### Model-made translation. The reader is "tú", in Spain or Latin America.
### Minesweeper Buscaminas, board tablero, cell casilla, mine mina, flag bandera (marcar), dig abrir,
### clear despejar, chord chord, opening apertura, no-guess sin adivinar, grade nivel de lógica,
### matched equivalente, Principiante / Intermedio / Experto, hint pista, replay repetición,
### records estadísticas, room sala, seat lugar, place puesto, host anfitrión, spectator espectador,
### operator administrador, race carrera, round ronda, match serie, pairing cruce,
### knockout supervivencia, bracket eliminatoria, Swiss suizo, bye pase libre, seed cabeza de serie,
### daily board tablero diario, ghost fantasma.

common-ordinal = { $place }.º
common-tied = { $place }.º (empate)
common-out = Fuera
common-beginner = Principiante
common-intermediate = Intermedio
common-expert = Experto
common-board-size =
    { $mines ->
        [one] { $width }×{ $height }, { $mines } mina
       *[other] { $width }×{ $height }, { $mines } minas
    }
common-names = { $names }
common-others = { $count } más
common-team =
    { $team ->
        [1] Rojo
        [2] Azul
        [3] Verde
        [4] Morado
        [5] Naranja
        [6] Turquesa
        [7] Fucsia
        [8] Oliva
       *[other] Equipo { $team }
    }
common-given-name =
    { $kind ->
        [beginner] Bot principiante
        [intermediate] Bot intermedio
        [expert] Bot experto
        [removed] Invitado eliminado
       *[guest] Invitado
    }
common-numbered-name = { $given } { $number }
common-sentences = { $first } { $second }
common-facts = { $first }, { $second }
common-items = { $first }; { $second }
common-page-title = { $title } · Sweepmates
common-cancel = Cancelar
common-copy = Copiar
common-close = Cerrar
common-try-again = Reintentar
common-language = Idioma
common-preferences = Preferencias
common-how-to-play = Cómo jugar
common-records = Estadísticas
common-home = Inicio de Sweepmates
common-go-home = Ir al inicio
common-site = Sitio
common-your-name = Tu nombre
common-qr-code = Código QR del enlace
common-link-copied = Enlace copiado
common-not-copied = Tu navegador no permitió copiar. Selecciónalo a mano.
common-password = Contraseña
common-continue = Continuar
