server-daily-title = 每日一局
server-daily-solo-title = 单人挑战

server-daily-no-best-own-table = 每日一局有单独的排行榜。
server-daily-no-best-seen = 你可能见过这个盘面。
