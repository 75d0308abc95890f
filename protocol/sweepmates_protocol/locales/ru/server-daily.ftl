server-daily-title = Поле дня
server-daily-solo-title = Одиночная игра

server-daily-no-best-own-table = У поля дня своя таблица.
server-daily-no-best-seen = Вы могли видеть это поле раньше.
