server-daily-title = Tablero diario
server-daily-solo-title = Partida en solitario

server-daily-no-best-own-table = El tablero diario tiene su propia tabla.
server-daily-no-best-seen = Puede que ya hayas visto este tablero.
