server-daily-title = デイリー
server-daily-solo-title = ソロプレイ

server-daily-no-best-own-table = デイリーには専用のランキングがあります。
server-daily-no-best-seen = 見たことのある盤面かもしれません。
