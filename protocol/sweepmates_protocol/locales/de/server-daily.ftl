server-daily-title = Tagesrätsel
server-daily-solo-title = Solo-Lauf

server-daily-no-best-own-table = Das Tagesrätsel hat eine eigene Rangliste.
server-daily-no-best-seen = Du könntest dieses Spielfeld schon kennen.
